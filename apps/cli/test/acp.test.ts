import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACP, habits, setUpAgent } from './acp-support.ts';
import { ACP_AGENT, isRunning } from './support.ts';

const OPTIONS = ['allow_always', 'reject_always', 'allow_once', 'reject_once'].map((kind) => ({
  kind,
  optionId: kind,
  name: kind,
}));
let calls = 0;
const permission = (toolCall) => [
  'session/request_permission',
  { options: OPTIONS, toolCall: { toolCallId: String(++calls), ...toolCall } },
];
const edit = (path) => permission({ kind: 'edit', locations: [{ path }] });
const decisions = ({ reply }) => reply.answers.map((answer) => answer.outcome?.optionId ?? answer);

test('requests are answered by the mode of the run, inside the work folder', async () => {
  const { run, repo, sandbox, read } = setUpAgent({ enforcesReadOnly: true });
  symlinkSync(sandbox.home, join(repo.dir, 'way-out'));
  const at = (path) => join(repo.dir, path);
  const requests = [
    ['fs/read_text_file', { path: at('answer.txt') }],
    ['fs/read_text_file', { path: at('missing') }],
    ['fs/read_text_file', { path: at('way-out/.gitconfig') }],
    ['fs/write_text_file', { path: at('way-out/planted'), content: 'x' }],
    ['fs/write_text_file', { path: at('.git/hooks/pre-commit'), content: 'x' }],
    edit(at('way-out/planted')),
    permission({ kind: 'read', locations: [{ path: at('answer.txt') }] }),
  ];
  const always = [
    { content: '41\n' },
    { error: -32002 },
    ...Array(3).fill({ error: -32603 }),
    'reject_once',
    'allow_once',
  ];
  const byMode = [
    ['fs/write_text_file', { path: at('new/file'), content: 'made' }],
    edit(at('answer.txt')),
    permission({ kind: 'execute', rawInput: { command: 'rm -rf x' } }),
    permission({ kind: 'other' }),
    permission({ kind: 'read' }),
    permission({ kind: 'read', rawInput: { path: '~/.gitconfig' } }),
    permission({ kind: 'search', rawInput: { roots: [sandbox.home] } }),
  ];

  const readOnly = await run({ requests: [...requests, ...byMode] });
  expect(decisions(readOnly)).toEqual([...always, { error: -32603 }, ...Array(6).fill('reject_once')]);
  expect(readOnly.denied).toContainEqual({ tool: 'execute', command: 'rm -rf x' });
  expect(existsSync(at('new'))).toBe(false);

  const free = await run({ requests: [...requests, ...byMode] }, ['--yolo']);
  expect(decisions(free)).toEqual([...always, {}, ...Array(6).fill('allow_once')]);
  expect(read('new/file')).toBe('made');
  expect(existsSync(join(sandbox.home, 'planted'))).toBe(false);
});

test('an ACP engine builds, and its process ends with the run', async () => {
  const { json, read } = setUpAgent();
  const { tasks } = await json(
    ['build', 'fix it', '-e', 'agent'],
    habits({ orders: { write: 'answer.txt', content: '42\n' } }),
  );
  expect(tasks).toMatchObject([{ outcome: 'merged', runs: [{ lane: 'acp' }] }]);
  expect(read('answer.txt')).toBe('42\n');
  expect(isRunning(tasks[0].runs[0].agentPid)).toBe(false);
});

test.each([
  [{ result: { stopReason: 'refusal' } }, 'denied'],
  [{ result: { stopReason: 'max_tokens' } }, 'failed'],
  [{ result: { stopReason: 'cancelled' } }, 'failed'],
  [{ huge: true }, 'failed'],
  [{ error: [-32000, 'Sign in first'] }, 'auth'],
  [{ error: [-32603, 'You hit your usage limit'] }, 'quota'],
  [{ stream: 'You have hit your usage limit. Try again at 5pm. ' }, 'quota'],
  [{ error: [503, 'Later'] }, 'unavailable'],
  [{ print: 'not JSON\n{broken\n{"id":99,"result":1}\n{"method":"session/update","params":7}' }, 'ok'],
])('%j ends as %s', async (orders, status) => {
  expect((await setUpAgent().run(orders)).status).toBe(status);
});

test('the model is set before the prompt and checked after it, and usage is reported or unknown', async () => {
  const { run, note } = setUpAgent();
  const refused = await run('hi', ['-m', 'big']);
  expect(refused).toMatchObject({
    status: 'unavailable',
    message: expect.stringContaining('no way to be given a model'),
  });

  const menu = habits({ hasMenu: true });
  const asked = await run('hi', ['-m', 'big'], menu);
  expect(asked).toMatchObject({ status: 'ok', reply: { model: 'big' }, usage: { inputTokens: null, costUsd: null } });
  const result = {
    usage: { inputTokens: 5, outputTokens: 2 },
    _meta: { quota: { model_usage: [{ model: 'small' }] } },
  };
  expect(await run({ result }, ['-m', 'big'], menu)).toMatchObject({
    status: 'failed',
    model: { asked: 'big', used: 'small' },
    usage: { inputTokens: 5, outputTokens: 2 },
  });
  expect(note('prompts').split('\n')).toHaveLength(2);
});

test('auto takes the CLI when the agent cannot start, says why, and does not try again each time', async () => {
  const { run, note, json } = setUpAgent({ command: ['sh', '-c', 'echo From the CLI.'] });
  const broken = habits({ crashAtStart: true });
  for (const attempt of [await run('hi', [], broken), await run('hi', [], broken)]) {
    expect(attempt).toMatchObject({ status: 'ok', lane: 'cli', text: 'From the CLI.' });
    const meta = JSON.parse(readFileSync(join(attempt.runDir, 'agent/meta.json'), 'utf8'));
    expect(meta).toMatchObject({
      engine: 'cli',
      lane_fallback: expect.stringContaining('too old'),
      cmd: expect.stringContaining('sh -c'),
    });
  }
  expect(note('starts').split('\n')).toHaveLength(1);
  expect(await run('hi', ACP, broken)).toMatchObject({ status: 'unavailable', exitCode: 3, text: '' });
  expect(await run('hi', [], { env: { ATRIS_LANE: 'cli' } })).toMatchObject({ lane: 'cli', laneFallback: null });
  expect(await run('hi', [], { env: { ATRIS_DEPTH: '1' } })).toMatchObject({ lane: 'cli' });

  const META_CLAUDE_ACP = `node "${ACP_AGENT}"`;
  const claudeIn = async (env) => (await json(['which'], { env })).engines.find(({ id }) => id === 'claude');
  expect(await claudeIn({})).toMatchObject({ cli: false, acp: false });
  expect(await claudeIn({ META_CLAUDE_ACP })).toMatchObject({ cli: false, acp: true });
  expect(await claudeIn({ META_CLAUDE_ACP, ...broken.env })).toMatchObject({
    acp: false,
    acpNote: expect.stringContaining('too old'),
  });
});

test('a prompt that may have run is never sent to the CLI', async () => {
  const { run, hasNote } = setUpAgent({ command: ['sh', '-c', 'touch "$OUT/cli"; echo again'] });
  const crashed = await run({ crash: true });
  expect(crashed).toMatchObject({ status: 'failed', lane: 'acp', message: expect.stringContaining('exited with 7') });
  expect(hasNote('cli')).toBe(false);
});

test('a large prompt and a long answer arrive whole and in order', async () => {
  const { run } = setUpAgent();
  const prompt = 'é"\n'.repeat(1_500_000);
  expect((await run('-', [], { input: prompt })).reply.length).toBe(prompt.length);
  const { text } = await run({ flood: 20_000 });
  expect(text).toBe(Array.from({ length: 20_000 }, (_, count) => `${count},`).join(''));
});
