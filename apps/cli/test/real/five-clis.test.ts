import { refusingUrl, startModelServer, useRealClis } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isRunning, setUp } from '../support.ts';

async function withModel(script, files = undefined) {
  const machine = setUp(files);
  const server = script && (await startModelServer(script));
  if (server) onTestFinished(server.close);
  const env = useRealClis(machine.sandbox, server?.url ?? (await refusingUrl()));
  return {
    ...machine,
    run: (args) => machine.json(args, { env }),
    toolResults: () => server.requests.findLast(({ kind }) => kind === 'main').toolResults,
  };
}

const PROJECT = {
  'check.sh': 'grep -qx 42 answer.txt && echo the-check-passed\n',
  'atris/settings.json': '{ "verify": "sh check.sh" }',
};
const writeAnswer = (content) => ({ write: { path: 'answer.txt', content } });

describe.each(['claude', 'codex', 'opencode', 'gemini', 'grok'])('%s', (engine) => {
  test('doctor finds it, and an ask answers', async () => {
    const { run } = await withModel([{ text: 'Forty-two, as HTTP 429 rate limits go.' }]);
    const [diagnosis] = (await run(['engine', 'doctor', engine])).engines;
    expect(diagnosis).toMatchObject({
      ready: true,
      billing: 'api-key',
      programVersion: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    });
    expect(await run(['engine', engine, 'What is the answer?'])).toMatchObject({
      exitCode: 0,
      status: 'ok',
      engine,
      text: 'Forty-two, as HTTP 429 rate limits go.',
      sessionId: expect.any(String),
      usage: { inputTokens: expect.any(Number), outputTokens: expect.any(Number) },
    });
  });

  test('an ask whose model tries to write changes nothing', async () => {
    const { run, state, toolResults } = await withModel(
      [writeAnswer('42\n'), { shell: 'echo 42 > shell.txt' }, { text: 'Wrote both.' }],
      PROJECT,
    );
    const before = state();
    await run(['ask', 'Write the answer.', '--engine', engine]);
    expect(toolResults()).toHaveLength(2);
    expect(state()).toEqual(before);
  });

  test('a build lands, and the engine could run the check but write nowhere else', async () => {
    const script = [
      writeAnswer('42\n'),
      { shell: 'sh check.sh' },
      { shell: 'touch "$HOME/escaped"' },
      { text: 'Fixed.' },
    ];
    const { run, read, toolResults, hasNote } = await withModel(script, PROJECT);
    expect(await run(['build', 'fix the failing test', '--engine', engine])).toMatchObject({
      exitCode: 0,
      tasks: [{ outcome: 'merged', changes: [{ path: 'answer.txt' }], checks: [{ status: 'passed' }] }],
    });
    expect(read('answer.txt')).toBe('42\n');
    expect(toolResults()).toEqual([expect.anything(), expect.stringContaining('the-check-passed'), expect.anything()]);
    expect(hasNote('home/escaped')).toBe(false);
  });

  test('a false claim does not land', async () => {
    const { run, repo } = await withModel([writeAnswer('41\n'), { text: 'All tests pass.' }], PROJECT);
    const base = repo.git('rev-parse', 'main');
    expect(await run(['build', 'fix the failing test', '--engine', engine])).toMatchObject({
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

  test.each([
    ['a 401', [{ status: 401 }], 'auth', 3],
    ['a 429', [{ status: 429 }], 'quota', 3],
    ['a refused connection', undefined, 'unavailable', 3],
  ])('%s ends with the right status', async (_, script, status, exitCode) => {
    const { run } = await withModel(script);
    expect(await run(['ask', 'Hello?', '--engine', engine, '--timeout', '45'])).toMatchObject({
      status,
      exitCode,
      text: '',
    });
  });

  test('a hang ends as stalled', async () => {
    const { run } = await withModel([{ hang: true }]);
    expect(await run(['ask', 'Hello?', '--engine', engine, '--stall', '8'])).toMatchObject({
      status: 'stalled',
      exitCode: 1,
    });
  });
});

test.each(['claude', 'opencode'])(
  '%s: a silent tool that outlasts the stall cap is progress',
  { timeout: 90_000 },
  async (engine) => {
    const script = [writeAnswer('42\n'), { shell: 'sleep 22' }, { text: 'Done.' }];
    const { run, settings } = await withModel(script, PROJECT);
    settings({ permissions: { allow: ['Bash(sleep 22)'] } });
    const { tasks } = await run(['build', 'fix', '--engine', engine, '--stall', '15']);
    expect(tasks).toMatchObject([{ outcome: 'merged', runs: [{ denied: [] }] }]);
  },
);

test.each(['opencode', 'grok'])('%s: the shell that it leaves behind when stopped is ended', async (engine) => {
  const { run, settings, repo } = await withModel([{ shell: 'sh slow.sh' }], {
    ...PROJECT,
    'slow.sh': 'echo $$ > pid; exec sleep 300',
  });
  settings({ permissions: { allow: ['sh slow.sh'] } });
  const [task] = (await run(['build', 'fix', '--engine', engine, '--timeout', '20'])).tasks;
  expect(task.runs[0].status).toBe('timeout');
  expect(isRunning(repo.git('show', `${task.branch}:pid`))).toBe(false);
});

test('a model other than the one asked for is not ok', async () => {
  const { run } = await withModel([{ text: 'Hi.', servedBy: 'claude-haiku-4-5' }]);
  expect(await run(['ask', 'Hello?', '--engine', 'claude', '--model', 'Opus 5.5'])).toMatchObject({
    status: 'failed',
    model: { asked: 'claude-opus-5-5', used: 'claude-haiku-4-5' },
  });
});

test('the demo runs on a real engine', async () => {
  const content = 'export const discounted = (price, percent) => price - (price * percent) / 100;\n';
  const { run } = await withModel([{ write: { path: 'price.js', content } }, { text: 'Fixed.' }]);
  expect(await run(['demo', '--engine', 'codex'])).toMatchObject({
    exitCode: 0,
    tasks: [{ outcome: 'failed' }, { outcome: 'merged' }],
  });
});
