// What atris keeps is damaged, or written by many at once.
import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { endsSoundly, matrix, ownMachine, statusesOf, TIMEOUT } from './matrix.ts';
import { lostWork } from './rig/audit.js';
import { LANES, READERS, WRITERS } from './rig/machine.js';
import { MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';

const PAGE_BYTES = 4096;
// The damage is met before or after the engine, so the lane plays no part.
const DAMAGE = { lanes: ['cli'], ofMachine: true };
const healthy = (verb) => ({ verb, steps: stepsOf(MISBEHAVIOUR.none, verb) });

/** With its first pages whole, a database opens, and fails only when a table is read. */
function overwrite(path, from) {
  for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
  writeFileSync(path, readFileSync(path).fill('damaged', from));
}

matrix('a damaged database', DAMAGE, async ({ verb, machine, project, start }) => {
  const database = join(machine.home, 'atris.db');
  await project.atris(['task', 'add', 'Something']);
  overwrite(database, WRITERS.includes(verb) ? 0 : PAGE_BYTES);
  const damaged = readFileSync(database);
  const job = start(healthy(verb));
  const { stdout, stderr } = await endsSoundly(job, false);
  expect(stdout + stderr).toMatch(/atris\.db is damaged.*Move it aside/s);
  expect([job.has('started'), readFileSync(database).equals(damaged)]).toEqual([false, true]);
});

test.concurrent('work outlasts the loss of the database', TIMEOUT, async (context) => {
  const machine = await ownMachine(context);
  const project = machine.project();
  const build = (fault) =>
    project.start({ verb: 'build', lane: 'command', steps: stepsOf(MISBEHAVIOUR[fault], 'build') });
  const failed = build('crashes halfway');
  await failed.ended;
  const killed = build('goes silent halfway');
  await killed.reached('started');
  killed.subprocess.kill('SIGKILL');
  await endsSoundly(killed, false);
  renameSync(join(machine.home, 'atris.db'), join(machine.home, 'damaged.db'));

  await endsSoundly(build('none'), true);
  await project.atris(['runs', 'prune', '--days', '0']);
  expect([...(await lostWork(failed)), ...(await lostWork(killed))]).toEqual([]);
});

matrix('a damaged index', { ...DAMAGE, verbs: WRITERS }, async ({ verb, machine, project, start }) => {
  const ground = async () => (await project.json(['ground', 'first'])).document.files[0].path;
  const found = await ground();
  const [index] = readdirSync(join(machine.home, 'indexes')).filter((name) => name.endsWith('.db'));
  overwrite(join(machine.home, 'indexes', index), verb === 'do' ? 0 : PAGE_BYTES);
  await endsSoundly(start(healthy(verb)), true);
  expect(await ground()).toBe(found);
});

test.concurrent('a damaged or missing log is shown as far as it can be', TIMEOUT, async (context) => {
  const project = (await ownMachine(context)).project();
  // Some versions of `readline` end a line at U+2028, which JSON leaves as it is.
  const steps = () => [{ say: 'One\u2028two.\n' }, { pause: 100 }, { say: 'Three.\n' }];
  const [{ dir }] = (await project.start({ verb: 'ask', lane: 'cli', steps }).ended).runs;
  const log = join(dir, 'events.jsonl');
  writeFileSync(log, readFileSync(log, 'utf8').replace('\n', '\n\0\0\xff{"type":\nnull\n'));
  appendFileSync(log, '{"type":"te');
  const shown = await project.atris(['runs', 'show']);
  expect(shown.stdout).toMatch(/One.+two\.\nThree\./s);
  expect(shown.stdout + shown.stderr).toMatch(/log is damaged/);

  rmSync(log);
  expect(await project.atris(['runs', 'show'])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('ok') });
});

test.concurrent('many first commands at once, some killed, leave every finished record', TIMEOUT, async (context) => {
  const project = (await ownMachine(context)).project();
  const jobs = LANES.flatMap((lane) => READERS.map((verb) => project.start({ lane, ...healthy(verb) })));
  await Promise.race(jobs.map((job) => job.reached('started')));
  for (const { subprocess } of jobs.filter((_, index) => index % 4 === 0)) subprocess.kill('SIGKILL');
  const outcomes = await Promise.all(jobs.map(({ ended }) => ended));
  const finished = outcomes.filter((_, index) => index % 4 !== 0);
  expect(finished.map(statusesOf)).toEqual(Array(9).fill('ok'));

  const { runs } = await project.json(['runs', '--limit', '100']);
  const reported = finished.flatMap((outcome) => outcome.runs).map(({ id }) => id);
  expect(runs.filter(({ status }) => status === 'ok').map(({ id }) => id)).toEqual(expect.arrayContaining(reported));
  expect(runs.map(({ status }) => status)).not.toContain('running');
});
