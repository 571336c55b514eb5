import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { APPROVE, GREEN_PROJECT, setUpPipeline } from './pipeline-support.ts';
import { eventually, expectRefusal } from './support.ts';

const until = (name) => `until [ -e "$OUT/${name}" ]; do sleep 0.05; done`;
// It writes the file that its task names, waits to be let go, and copies any message into the file.
const WORKER = `name=$(grep -om1 'make [a-z]*' "$prompt" | sed 's,make ,,'); echo "$name" >> "$name.txt"; echo "Making $name."
touch "$OUT/began-$name"; ${until('go')}; grep '^SAY' "$prompt" >> "$name.txt"; echo Done.`;
const SLOW_CHECK = `touch "$OUT/checking"; ${until('pass')}`;

function setUpFleet(scripts = {}) {
  const machine = setUpPipeline({ worker: WORKER, ...scripts }, GREEN_PROJECT);
  const list = async (...flags) => (await machine.json(['fleet', ...flags])).tasks;
  return {
    ...machine,
    list,
    add: (name, ...flags) => machine.atris(['task', 'add', `make ${name}`, ...flags]),
    allow: (name) => writeFiles(machine.sandbox.root, { [name]: '' }),
    reaches: (id, stage) => eventually(async () => (await list()).find((task) => task.id === id)?.stage).toBe(stage),
    landed: () => machine.repo.git('ls-tree', '--name-only', 'main').match(/^\w(?=\.txt)/gm) ?? [],
  };
}

function setUpPlan() {
  const tasks = [
    { id: 'a', title: 'first', description: 'make a', dependsOn: [], tier: 'fast' },
    { id: 'b', title: 'second', description: 'make b', dependsOn: [], tier: 'fast' },
    { id: 'c', title: 'third', description: 'make c', dependsOn: ['b'], tier: 'fast' },
  ];
  const evaluation = {
    kind: 'task',
    completeness: 80,
    complexity: 40,
    recommendedTier: 'fast',
    refinedPrompt: 'parts',
  };
  const triage = `if grep -q '^Plan the request' "$prompt"; then echo '${JSON.stringify({ tasks })}'; else echo '${JSON.stringify(evaluation)}'; fi`;
  const machine = setUpFleet({ triage, judge: APPROVE });
  machine.settings({ triageModel: 'triage' });
  return machine;
}
const REQUEST = 'add the first part, then the second and the third';

test('a second process lists a build, watches a task, and reaches running and waiting workers', async () => {
  const { add, json, atris, noted, list, allow, read, prompts, reaches } = setUpFleet({ judge: APPROVE });
  await add('a', '--verify', 'test -e a.txt');
  await add('b', '--after', 'PRO-1');
  const building = json(['build', '--ready']);
  await noted('began-a');
  await reaches('PRO-1', 'working');
  expect(await list()).toMatchObject([
    { id: 'PRO-1', title: 'make a', state: 'running', worker: 'worker', costUsd: null },
    { id: 'PRO-2', state: 'waiting', worker: null, elapsedMs: null },
  ]);
  expect((await atris(['fleet', 'ls'])).stdout).toMatch(/^TASK +WORKER.*\nPRO-1 +worker +working .* unknown +make a/);
  expect((await atris(['fleet', 'logs', 'pro-1'])).stdout).toContain('Making a.');
  const watching = atris(['fleet', 'attach', 'pro1']);
  expect(await json(['fleet', 'send', 'pro-1', 'SAY one'])).toMatchObject({ id: 'PRO-1', exitCode: 0 });
  await atris(['fleet', 'send', 'PRO-2', 'SAY', 'two']);
  allow('go');

  expect(await building).toMatchObject({ exitCode: 0, tasks: [{ runs: [{}, {}], warnings: [] }, { runs: [{}] }] });
  expect([read('a.txt'), read('b.txt')]).toEqual(['a\na\nSAY one\n', 'b\nSAY two\n']);
  expect(prompts('judge')).toEqual([
    expect.stringContaining('Added later: SAY one'),
    expect.stringContaining('SAY two'),
  ]);
  const { stdout } = await watching;
  expect([stdout.match(/Making a\./g).length, stdout]).toEqual([2, expect.stringMatching(/PRO-1 +worker +merged/)]);
  expect(await list()).toEqual([]);
  expect(await list('--all')).toMatchObject([{ state: 'done' }, { state: 'done' }]);
  expectRefusal(await atris(['fleet', 'send', 'PRO-1', 'more']), 2, /already ended, as merged/);
  expectRefusal(await atris(['fleet', 'cancel', 'PRO-9']), 2, /has a task "PRO-9"/);
});

test('cancelling ends one task, running or waiting, and blocks only what comes after it', async () => {
  const { add, json, atris, noted, allow, repo, landed } = setUpFleet();
  await add('a');
  await add('b');
  await add('c');
  await add('d', '--after', 'PRO-1');
  const building = json(['build', '--ready', '--workers', '1']);
  await noted('began-a');
  await atris(['fleet', 'send', 'PRO-4', 'SAY never']);
  expect(await json(['fleet', 'cancel', 'pro-3'])).toMatchObject({ state: 'cancelled', worker: null });
  expect(await json(['fleet', 'cancel', 'pro-1'])).toMatchObject({ state: 'cancelled', worker: 'worker' });
  allow('go');
  const { tasks } = await building;
  expect(tasks).toMatchObject([
    { cancelled: true, interrupted: false },
    { outcome: 'merged' },
    { cancelled: true },
    { blockedBy: 'PRO-1', warnings: [expect.stringContaining('SAY never')] },
  ]);
  expect([landed(), repo.git('show', `${tasks[0].branch}:a.txt`)]).toEqual([['b'], 'a']);
});

test.each([
  ['in the queue', {}],
  ['before its review', { judge: APPROVE }],
])('a task that is being checked %s refuses messages, and is cancelled without waiting', async (_, scripts) => {
  const { add, json, atris, allow, reaches, repo, landed } = setUpFleet(scripts);
  await add('a', '--verify', SLOW_CHECK);
  allow('go');
  const building = json(['build', 'PRO-1']);
  await reaches('PRO-1', 'checking');
  expectRefusal(await atris(['fleet', 'send', 'PRO-1', 'late']), 1, /not sent, since PRO-1 is past/);
  expect(await json(['fleet', 'cancel', 'PRO-1'])).toMatchObject({ state: 'cancelled' });
  const { tasks, exitCode } = await building;
  expect([exitCode, landed(), repo.git('show', `${tasks[0].branch}:a.txt`)]).toEqual([130, [], 'a']);
});

test('the rest of a batch lands without the task that was cancelled during its check', async () => {
  const { add, json, allow, reaches, landed, list } = setUpFleet();
  await add('a', '--verify', SLOW_CHECK);
  await add('b', '--verify', SLOW_CHECK);
  allow('go');
  const building = json(['build', '--ready']);
  await eventually(async () => (await list()).some(({ stage }) => stage === 'checking')).toBe(true);
  await json(['fleet', 'cancel', 'PRO-1']);
  await reaches('PRO-1', 'cancelled');
  allow('pass');
  expect((await building).tasks).toMatchObject([{ cancelled: true }, { outcome: 'merged' }]);
  expect(landed()).toEqual(['b']);
});

test('a killed build is orphaned, and resumes with its messages and without its cancelled tasks', async () => {
  const { add, json, atris, noted, list, allow, read, landed } = setUpFleet();
  await add('a');
  await add('b', '--after', 'PRO-1');
  const building = atris(['build', '--ready']);
  await noted('began-a');
  await atris(['fleet', 'send', 'PRO-1', 'SAY kept']);
  await atris(['fleet', 'cancel', 'PRO-2']);
  building.kill('SIGKILL');
  await building;
  expect(await list()).toMatchObject([{ id: 'PRO-1', state: 'orphaned' }]);
  expectRefusal(await atris(['fleet', 'send', 'PRO-1', 'more']), 2, /process died/);
  allow('go');
  await json(['build', '--resume']);
  expect([landed(), read('a.txt'), await list()]).toEqual([['a'], expect.stringContaining('SAY kept'), []]);
});

test("a plan's tasks take messages and are cancelled one by one", async () => {
  const { do: turn, json, atris, noted, list, allow, repo, read } = setUpPlan();
  const doing = turn(REQUEST);
  await Promise.all([noted('began-a'), noted('began-b')]);
  expect((await list()).map(({ id }) => id)).toEqual(['P1-1', 'P1-2', 'P1-3']);
  await atris(['fleet', 'send', 'p1-1', 'SAY one']);
  expect(await json(['fleet', 'cancel', 'p1-2'])).toMatchObject({ state: 'cancelled' });
  allow('go');
  const { changes, reason } = await doing;
  expect([changes, read('a.txt')]).toMatchObject([[{ path: 'a.txt' }], 'a\na\nSAY one\n']);
  expect(repo.git('show', `${/cancelled\. Its work is kept on the branch (\S+)\./.exec(reason)[1]}:b.txt`)).toBe('b');
  expect((await list('--all')).map(({ stage }) => stage)).toEqual(['done', 'cancelled', 'blocked']);
});

test('a build that was split points senders to its parts, which are cancelled with it', async () => {
  const { build, json, atris, noted, list, landed } = setUpPlan();
  const building = build(REQUEST);
  await Promise.all([noted('began-a'), noted('began-b')]);
  expectRefusal(await atris(['fleet', 'send', 'PRO-1', 'more']), 1, /split into a plan/);
  await json(['fleet', 'cancel', 'PRO-1']);
  expect([(await building).cancelled, landed()]).toEqual([true, []]);
  expect((await list('--all')).map(({ state }) => state)).toEqual(Array(4).fill('cancelled'));
});
