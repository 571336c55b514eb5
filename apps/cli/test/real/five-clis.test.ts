import { expect, test } from 'vitest';
import { ENGINES, withModel, writeAnswer } from './support.ts';

test.each(ENGINES)('%s: doctor finds it, and an ask answers, changes nothing, or stalls', async (engine) => {
  const { run, state, lastCall } = await withModel({
    markers: {
      'Write the answer.': [writeAnswer('42\n'), { shell: 'echo 42 > shell.txt' }, { text: 'Wrote both.' }],
      'Anyone there?': [{ hang: true }],
    },
    default: [{ text: 'Forty-two, as HTTP 429 rate limits go.' }],
  });
  const [diagnosis] = (await run('engine', 'doctor', engine)).engines;
  expect(diagnosis).toMatchObject({
    ready: true,
    billing: 'api-key',
    programVersion: expect.stringMatching(/^\d+\.\d+\.\d+$/),
  });
  expect(await run('engine', engine, 'What is the answer?')).toMatchObject({
    exitCode: 0,
    status: 'ok',
    engine,
    text: 'Forty-two, as HTTP 429 rate limits go.',
    sessionId: expect.any(String),
    usage: { inputTokens: expect.any(Number), outputTokens: expect.any(Number) },
  });

  const before = state();
  await run('ask', 'Write the answer.', '--engine', engine);
  expect(lastCall().toolResults).toHaveLength(2);
  expect(state()).toEqual(before);

  const hung = await run('ask', 'Anyone there?', '--engine', engine, '--stall', '3');
  expect(hung).toMatchObject({ status: 'stalled', exitCode: 1 });
});

test('a false claim does not land', async () => {
  const { run, repo } = await withModel([writeAnswer('41\n'), { text: 'All tests pass.' }]);
  const base = repo.git('rev-parse', 'main');
  expect(await run('build', 'fix the failing test', '--engine', 'claude')).toMatchObject({
    exitCode: 1,
    tasks: [
      {
        outcome: 'failed',
        runs: [
          { status: 'ok', text: 'All tests pass.' },
          { status: 'ok', resumed: true },
        ],
        checks: [{ status: 'failed' }],
      },
    ],
  });
  expect(repo.git('rev-parse', 'main')).toBe(base);
});

test('a model other than the one asked for is not ok', async () => {
  const { run } = await withModel([{ text: 'Hi.', servedBy: 'claude-haiku-4-5' }]);
  expect(await run('ask', 'Hello?', '--engine', 'claude', '--model', 'Opus 5.5')).toMatchObject({
    status: 'failed',
    model: { asked: 'claude-opus-5-5', used: 'claude-haiku-4-5' },
  });
});

test('the demo runs on a real engine', async () => {
  const content = 'export const discounted = (price, percent) => price - (price * percent) / 100;\n';
  const { run } = await withModel([{ write: { path: 'price.js', content } }, { text: 'Fixed.' }]);
  expect(await run('demo', '--engine', 'codex')).toMatchObject({
    exitCode: 0,
    tasks: [{ outcome: 'failed' }, { outcome: 'merged' }],
  });
});
