import { expect, test } from 'vitest';
import { APPROVE, GREEN_PROJECT, setUpPipeline, trailOf } from './pipeline-support.ts';

const REQUEST = 'add the first part, then the second and the third';
const EVALUATION = {
  kind: 'task',
  completeness: 80,
  complexity: 40,
  recommendedTier: 'fast',
  refinedPrompt: 'three parts',
};
// It runs the description of its task, or with no plan adds one line.
const WORKER = `pwd >> "$OUT/folders"; eval "$(sed -n 's/^RUN //p' "$prompt")"; grep -q '^RUN' "$prompt" || echo whole >> notes.txt; echo Done.`;
const task = (id, run, dependsOn = []) => ({
  id,
  title: `part ${id}`,
  description: `RUN ${run}`,
  dependsOn,
  tier: 'fast',
});
const say = (value) => `cat <<'END'\n${JSON.stringify(value)}\nEND\n`;

function setUpPlan(planner, files = GREEN_PROJECT) {
  const triage = `if grep -q '^Plan the request' "$prompt"; then\n${Array.isArray(planner) ? say({ tasks: planner }) : planner}\nelse\n${say(EVALUATION)}\nfi`;
  const machine = setUpPipeline({ worker: WORKER, judge: APPROVE, triage }, files);
  machine.settings({ triageModel: 'triage' });
  return machine;
}

const THREE = [
  task('c', 'cat a.txt b.txt > c.txt', ['a', 'b', 'unknown']),
  task('a', 'cp draft.txt a.txt'),
  task('b', 'echo b > b.txt'),
];

test("a plan's tasks start from the snapshot, and come back as uncommitted edits that are judged and undone as one", async () => {
  const { do: turn, repo, read, state, note, prompts, atris } = setUpPlan(THREE);
  repo.write({ 'draft.txt': 'uncommitted\n' });
  const before = state();
  const result = await turn(REQUEST);
  expect(result).toMatchObject({
    exitCode: 0,
    judgement: { verdict: 'approved' },
    plan: [{ title: 'part a' }, { title: 'part b' }, { dependsOn: ['1', '2'] }],
  });
  expect(read('c.txt')).toBe('uncommitted\nb\n');
  expect(repo.git('status', '--porcelain')).toBe('?? a.txt\n?? b.txt\n?? c.txt\n?? draft.txt');
  expect(note('folders').split('\n')).not.toContain(repo.dir);
  expect(prompts('judge')).toHaveLength(1);
  for (const prompt of prompts('worker')) expect(prompt).toContain(REQUEST);
  await atris(['undo']);
  expect(state()).toEqual(before);
});

test("a build's plan lands as one change, under a check that only the whole can pass", async () => {
  const { build, repo } = setUpPlan(THREE, { 'draft.txt': 'a\n' });
  expect(await build(REQUEST, '--verify', 'test -s c.txt')).toMatchObject({ outcome: 'merged', changes: [{}, {}, {}] });
  expect([repo.git('rev-list', '--count', 'main'), repo.git('branch')]).toEqual(['2', '* main']);
});

test('a build that is killed in its plan goes on from the work of its tasks', async () => {
  const cutOff = task('b', 'echo half > b.txt; touch "$OUT/working"; sleep 60', ['a']);
  const { atris, json, noted, read, prompts } = setUpPlan([task('a', 'echo a > a.txt'), cutOff]);
  const killed = atris(['build', REQUEST]);
  await noted('working');
  killed.kill('SIGKILL');
  await killed;
  expect(await json(['build', '--resume'])).toMatchObject({ exitCode: 0, tasks: [{ outcome: 'merged' }] });
  expect(['a.txt', 'b.txt', 'notes.txt'].map(read)).toEqual(['a\n', 'half\n', 'one\nwhole\n']);
  expect(prompts('worker')).toHaveLength(3);
});

test('a failed task blocks only what depends on it, and its work is kept', async () => {
  const { do: turn, repo } = setUpPlan([
    task('a', 'echo a > a.txt; exit 1'),
    task('b', 'echo b > b.txt'),
    task('c', 'touch c.txt', ['a']),
  ]);
  const { exitCode, changes, reason } = await turn(REQUEST);
  expect([exitCode, changes]).toMatchObject([1, [{ path: 'b.txt' }]]);
  expect(repo.git('show', `${/kept on the branch (\S+)\./.exec(reason)[1]}:a.txt`)).toBe('a');
  expect(reason).toContain('Task 3 (part c): It was not started');
});

test('tasks that conflict go back to a worker', async () => {
  const edit = (word) => `if grep -q '^<<<' notes.txt; then echo both; else echo ${word}; fi > next; mv next notes.txt`;
  const { do: turn, read, repo } = setUpPlan([task('a', edit('a')), task('b', edit('b'))]);
  expect((await turn(REQUEST)).exitCode).toBe(0);
  expect([read('notes.txt'), repo.git('branch')]).toEqual(['both\n', '* main']);
});

test('work is not laid over an edit that the user made meanwhile', async () => {
  const {
    do: turn,
    read,
    repo,
  } = setUpPlan([task('a', 'echo a > notes.txt; echo mine > "$OUT/project/notes.txt"'), task('b', 'echo b > b.txt')]);
  const { exitCode, changes, reason } = await turn(REQUEST);
  expect([exitCode, changes, read('notes.txt')]).toEqual([1, [], 'mine\n']);
  expect(repo.git('show', `${/kept on the branch (\S+)\./.exec(reason)[1]}:b.txt`)).toBe('b');
});

test.each([
  ['fails', 'exit 1'],
  ['is prose', 'echo First a, then b.'],
  ['is slow', 'sleep 60'],
  ['goes in a circle', [task('a', ':', ['b']), task('b', ':', ['a'])]],
])('a plan that %s becomes one real task, and cools nobody', async (_, planner) => {
  const { do: turn, read, settings, json } = setUpPlan(planner);
  settings({ timeouts: { triage: planner === 'sleep 60' ? 3 : 60 } });
  expect(await turn(REQUEST)).toMatchObject({
    exitCode: 0,
    plan: null,
    stderr: expect.stringContaining('this is one task'),
  });
  expect(read('notes.txt')).toBe('one\nwhole\n');
  expect((await json(['engine', 'health'])).coolings).toEqual([]);
});

test('a short goal skips the planner; the triage model adds to the prompt, and cannot lower the floor', async () => {
  const { do: turn, prompts } = setUpPlan(THREE);
  const result = await turn('rotate the JWT signing secret');
  expect([result.tier, trailOf(result).includes('plan'), prompts('triage').length]).toEqual(['precise', false, 1]);
  expect(prompts('worker')[0]).toMatch(/^rotate the JWT signing secret[\s\S]*three parts/);
});

test('when the triage model fails, the heuristic stands in', async () => {
  const { do: turn, role } = setUpPlan(THREE);
  role('triage', 'exit 1');
  expect(await turn('add a line')).toMatchObject({
    exitCode: 0,
    kind: 'task',
    stderr: expect.stringContaining('heuristic stands in'),
  });
});

test('a task that changes nothing lands nothing, and its reply is shown', async () => {
  const { build } = setUpPlan([task('a', 'echo a > a.txt'), task('b', 'echo Which b?')]);
  expect(await build(REQUEST)).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/changed nothing, and said: Which b\?/),
  });
});

test('in ask mode, no task runs without a yes', async () => {
  const { do: turn, hasNote } = setUpPlan([task('a', 'touch "$OUT/ran"'), task('b', 'touch "$OUT/ran"')]);
  expect([(await turn(REQUEST, '--mode', 'ask')).plan, hasNote('ran')]).toEqual([null, false]);
});
