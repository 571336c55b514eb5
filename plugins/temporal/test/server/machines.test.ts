import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTemporal } from '../../../../tooling/scripts/temporal-server.js';
import { connect } from '../../dist/connection.js';
import { temporalCourier } from '../../dist/courier.js';
import { draftQueue } from '../../dist/names.js';
import { createCluster, untilSaid } from '../cluster.js';

let server;
beforeAll(async () => {
  server = await startTemporal(tmpdir());
}, 70_000);
afterAll(() => server?.stop());

function setUp() {
  const cluster = createCluster(server.address);
  onTestFinished(cluster.dispose);
  return cluster;
}

const eventually = (look) => expect.poll(look, { timeout: 60_000, interval: 100 });
const outcomes = ({ stdout }) => JSON.parse(stdout).tasks.map(({ outcome, reason }) => reason ?? outcome);

test('twelve tasks land once each, though one of two workers is killed midway', async () => {
  const cluster = setUp();
  const [doomed] = await Promise.all([cluster.worker('doomed'), cluster.worker('steady')]);
  // The doomed worker finishes its first two tasks, and hangs in the next with its change made.
  const hang =
    'if [ $NAME = doomed ] && [ $(grep -c doomed "$OUT/runs") -gt 2 ]; then echo $id >> "$OUT/hung"; sleep 100; fi';
  const plan = Array.from({ length: 12 }, () => `echo $NAME >> $id.txt; sleep 1; ${hang}`);
  await Promise.all(plan.map((run) => cluster.add(run)));
  const building = cluster.build(['--ready', '--engine', 'stub']);
  await eventually(() => cluster.lines('hung').length).toBeGreaterThan(0);
  doomed.child.kill('SIGKILL');

  expect(outcomes(await building)).toEqual(Array(12).fill('merged'));
  const landed = cluster.repo.git('log', '--format=%(trailers:key=Atris-Task,valueonly)').split(/\s+/).filter(Boolean);
  expect([landed.length, new Set(landed).size]).toEqual([12, 12]);
  const writerOf = (id) => cluster.repo.git('show', `main:${id}.txt`);
  for (const id of landed) expect(writerOf(id)).toMatch(/^(?:doomed|steady)$/);
  for (const id of cluster.lines('hung')) expect(writerOf(id)).toBe('steady');
  expect(cluster.parcels()).toBe('');
});

test('a task waits aloud for its engine and repository, a conflict goes back, and history holds no text', async () => {
  const cluster = setUp();
  const fork = join(cluster.sandbox.root, 'fork.git');
  cluster.repo.git('clone', '--quiet', '--bare', '.', fork);
  await Promise.all([
    cluster.worker('other-engine', { engine: 'other' }),
    cluster.worker('other-remote', { from: fork }),
  ]);
  for (const word of ['quince', 'medlar'])
    await cluster.add(`echo ${word} > shared.txt; echo "$SERVICE_API_KEY"`, { mend: 'echo both > shared.txt' });
  const building = cluster.build(['--ready', '--engine', 'stub']);
  await untilSaid(building, 'No worker offers stub');
  const secret = 'b7Qx91LmZp40TtVw83Kd';
  await cluster.worker('right', { env: { SERVICE_API_KEY: secret } });

  const result = await building;
  expect(outcomes(result)).toEqual(['merged', 'merged']);
  expect(cluster.repo.git('show', 'main:shared.txt')).toBe('both');
  expect(cluster.lines('runs').map((line) => line.split(' ')[0])).toEqual(['right', 'right', 'right']);
  expect(result.stdout).not.toContain(secret);
  const [{ execution }] = JSON.parse(server.cli('workflow', 'list', '--output', 'json'));
  const history = server.cli('workflow', 'show', '--workflow-id', execution.workflowId, '--output', 'json');
  const payloads = [...history.matchAll(/"data":\s*"([^"]*)"/g)].map(([, data]) => atob(data)).join();
  expect(payloads).toContain('/engine/stub');
  expect(history + payloads).not.toMatch(new RegExp(`quince|medlar|${secret}`));
});

test('Ctrl-C ends the engine on its worker, and --resume lands the task', async () => {
  const cluster = setUp();
  const { child: worker } = await cluster.worker('only');
  await cluster.add('touch done.txt; test -e "$OUT/go" || { echo $$ > "$OUT/pid"; sleep 100; }');
  const building = cluster.build(['--ready', '--engine', 'stub']);
  await eventually(() => cluster.lines('pid')[0]).toMatch(/\d/);
  building.kill('SIGINT');
  expect((await building).exitCode).toBe(130);
  await expect.poll(() => isRunning(Number(cluster.lines('pid')[0])), { timeout: 15_000 }).toBe(false);

  writeFiles(cluster.sandbox.root, { go: '' });
  expect(outcomes(await cluster.build(['--resume']))).toEqual(['merged']);
  worker.kill('SIGTERM');
  expect((await worker).exitCode).toBe(0);
});

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("the building machine's guards hold on a worker, whatever the build's --yolo", async () => {
  const cluster = setUp();
  await cluster.worker('only');
  writeFiles(cluster.sandbox.root, {
    'home-builder/.atris/settings.json': JSON.stringify({ permissions: { deny: ['Bash(curl:*)'] } }),
  });
  await cluster.add('touch done.txt');
  const result = await cluster.build(['--ready', '--engine', 'stub', '--yolo']);
  expect(outcomes(result)).toEqual([expect.stringMatching(/^On .*cannot be kept from running a command/)]);
  expect(cluster.lines('runs')).toEqual([]);
});

test("a build that would outgrow one workflow's history goes on in further ones", async () => {
  const address = { address: server.address, env: {} };
  const { sdk, forWorkers, client, close } = await connect(address);
  onTestFinished(close);
  const activities = { writeDraft: async (id) => Number(id) };
  const worker = await sdk.Worker.create({ ...forWorkers, taskQueue: draftQueue('large', undefined), activities });
  const line = await temporalCourier(address, 2).open({ id: 'large', repository: 'large' });
  const watch = { signal: new AbortController().signal, onNotice() {} };
  const replies = await worker.runUntil(Promise.all([1, 2, 3, 4, 5].map((id) => line.send({ id: `${id}` }, watch))));
  await line.close();

  expect(replies).toEqual([1, 2, 3, 4, 5]);
  for (const suffix of ['', '-2', '-3']) {
    const { status, historyLength } = await client.workflow.getHandle(`atris-build-large${suffix}`).describe();
    expect(status.name).toBe('COMPLETED');
    expect(historyLength).toBeLessThan(50);
  }
});
