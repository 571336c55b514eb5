import { startModelServer, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { APPROVE, GREEN_PROJECT, stageOf, verdict } from './pipeline-support.ts';
import { expectRefusal, setUp } from './support.ts';

const write = (number) => ({ write: { path: `file-${number}.txt`, content: 'x\n' } });

/** `fast` on a model whose every call costs one dollar. */
async function withPrices(models, { price = true } = {}) {
  const machine = setUp(GREEN_PROJECT);
  const server = await startModelServer({ models });
  onTestFinished(server.close);
  const fast = { endpoint: `${server.url}/v1`, model: 'small' };
  machine.settings({ engines: { fast } });
  const { usage } = await machine.json(['ask', 'Hi', '--engine', 'fast', '--model', 'plain']);
  if (price) machine.settings({ engines: { fast: { ...fast, price: { input: 1e6 / usage.inputTokens, output: 0 } } } });
  return { ...machine, modelsCalled: () => server.requests.slice(1).map(({ model }) => model) };
}

const LONG = {
  plain: [{ text: 'Hi.' }],
  small: [...Array.from({ length: 30 }, (_, number) => write(number)), { text: 'Done.' }],
};
const JUDGED = {
  plain: [{ text: 'Hi.' }],
  small: [write(1), { text: 'Done.' }],
  large: [{ text: verdict({ complete: true }) }],
};

test.each([
  ['enforce', 8],
  ['prompt', 8],
  ['grace', 10],
])('%s stops a long run at its limit, and keeps its work', async (mode, limit) => {
  const { json, modelsCalled } = await withPrices(LONG);
  const turn = await json(['do', 'add the files', '--budget', '7.9', '--budget-mode', mode]);
  expect(turn).toMatchObject({
    exitCode: 1,
    status: 'failed',
    reason: expect.stringMatching(/budget of \$7.90 is used up: an estimated/),
  });
  expect(modelsCalled().length).toBeGreaterThanOrEqual(limit);
  expect(modelsCalled().length).toBeLessThanOrEqual(limit + 1);
  expect(turn.changes.length).toBeGreaterThanOrEqual(limit - 1);
});

test('the sum covers every role, and a build with no money left for its judge is held', async () => {
  const { json, modelsCalled } = await withPrices(JUDGED);
  const build = async (budget) =>
    (await json(['build', 'add a file', '--judge-model', 'fast large', '--budget', budget])).tasks[0];
  expect(await build('1.5')).toMatchObject({ outcome: 'held', reason: expect.stringMatching(/budget/) });
  expect(modelsCalled()).toEqual(['small', 'small']);
  expect(await build('5')).toMatchObject({ outcome: 'merged', spending: { usd: expect.closeTo(3), isEstimate: true } });
});

test('a cost that is partly unknown is unknown in the fleet', async () => {
  const { json, atris, engine } = await withPrices(JUDGED);
  engine(APPROVE, { id: 'judge' });
  const { tasks } = await json(['build', 'add a file', '--engine', 'fast', '--judge-model', 'judge']);
  expect(tasks).toMatchObject([{ outcome: 'merged', spending: { usd: expect.closeTo(2), unknownRuns: 1 } }]);
  expect((await atris(['fleet', 'list', '--all'])).stdout).toMatch(/ unknown +add a file/);
});

test('the sum covers every task', async () => {
  const { json, atris, modelsCalled } = await withPrices(JUDGED);
  for (const title of ['add one', 'add another']) await atris(['task', 'add', title]);
  const { tasks } = await json(['build', '--ready', '--workers', '1', '--budget', '1.5']);
  expect(tasks).toMatchObject([{ outcome: 'merged' }, { outcome: 'failed', reason: expect.stringMatching(/budget/) }]);
  expect(modelsCalled()).toHaveLength(2);
});

test('with no price the cost stays unknown, and enforce refuses the engine', async () => {
  const { json, atris } = await withPrices(JUDGED, { price: false });
  expect(await json(['do', 'add a file', '--budget', '1'])).toMatchObject({
    spending: { usd: null, unknownRuns: 1 },
    stderr: expect.stringContaining('does not count it'),
  });
  expectRefusal(
    await atris(['do', 'add a file', '-e', 'fast', '--budget', '1', '--budget-mode', 'enforce']),
    2,
    /engines.fast.price/,
  );
});

test('--verbose gives each stage its time, tokens and cost, and each tool call its end', async () => {
  const { stderr } = await (await withPrices(JUDGED)).atris(['do', 'add a file', '--verbose']);
  expect(stderr).toMatch(/^execute +fast \(small\).* s, \d+ tokens in, \d+ out, an estimated \$2.00\)$/m);
  expect(stderr).toMatch(/ok: write.*file-1.txt/);
});

test("a stage's cost is unknown if that of one of its runs is", async () => {
  const { json, engine, sandbox } = await withPrices(JUDGED);
  engine('echo A brief.', { id: 'scout' });
  writeFiles(sandbox.home, { '.atris/ROSTER.md': '## build\n- atris fast, prep: search\n## search\n- scout\n' });
  const turn = await json(['do', 'add a file', '--no-pipeline']);
  expect(turn.spending).toMatchObject({ usd: expect.closeTo(2), unknownRuns: 1 });
  expect(stageOf(turn, 'execute').usage.costUsd).toBeNull();
});

test('--coordinator local keeps every role on fast, whatever the settings say', async () => {
  const { json, atris, engine, settings, hasNote } = await withPrices(JUDGED);
  engine('touch "$OUT/leaked"', { id: 'remote' });
  settings({ workerModel: 'remote', judgeModel: 'remote', triageModel: 'remote' });
  const local = ['do', 'add a file', '--coordinator', 'local'];
  expect(stageOf(await json([...local, '--judge-model', 'large']), 'judge')).toMatchObject({
    engine: 'fast',
    model: 'large',
  });
  await atris(['undo']);
  expect((await json(local)).judgement.reason).toMatch(/No second model/);
  expect(hasNote('leaked')).toBe(false);
  expectRefusal(
    await atris(local, { env: { ATRIS_FAST_ENDPOINT: 'http://localhost.invalid/v1' } }),
    2,
    /loopback endpoint/,
  );
});
