import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { retryCausesOf, startModelServer, startOutage, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { setUp } from './set-up.ts';

const OK = [{ text: 'OK' }];
const READ_TOOLS = ['read_file', 'list_dir', 'grep'];
const unrestricted = { mode: 'unrestricted' };
const endpoints = (url) => ({ GROK_XAI_API_BASE_URL: `${url}/v1`, GROK_CLI_CHAT_PROXY_BASE_URL: `${url}/v1` });

test('keeps its process from the very first turn, with the model, the effort and the usage of each turn', async () => {
  const { overAcp, calls, sandbox } = await setUp(OK);
  const choice = { model: 'grok-4.5', effort: 'low' };
  const first = await overAcp(choice);
  const second = await overAcp({ ...choice, resume: first.sessionId });
  const usage = { inputTokens: 100, cachedInputTokens: 0, outputTokens: 20, costUsd: null };

  expect([first, second]).toMatchObject(
    Array(2).fill({ status: 'ok', text: 'OK', modelUsed: 'grok-4.5', usage, agentPid: first.agentPid }),
  );
  await overAcp({ model: 'grok-4.6', effort: 'medium', resume: first.sessionId });
  expect(calls()).toMatchObject([choice, choice, { model: 'grok-4.6', effort: 'medium', prompts: 3 }]);
  expect(readFileSync(join(sandbox.home, '.grok/config.toml'), 'utf8')).not.toMatch(/grok-4|effort/);
});

test('a change of login or settings starts a new process', async () => {
  const { overAcp, lastCall, sandbox } = await setUp(OK);
  const session = {
    key: 'stored',
    auth_mode: 'oidc',
    user_id: 'u',
    create_time: new Date(),
    expires_at: '2999-01-01T00:00:00Z',
  };
  const pids = [(await overAcp()).agentPid];
  writeFiles(sandbox.home, { '.grok/auth.json': JSON.stringify({ 'https://accounts.x.ai/sign-in': session }) });
  pids.push((await overAcp()).agentPid);
  expect((await overAcp()).agentPid).toBe(pids[1]);
  expect(lastCall().headers.authorization).toBe('Bearer stored');

  writeFiles(sandbox.home, { '.grok/config.toml': '[models]\ndefault = "grok-4.5"\n' });
  pids.push((await overAcp()).agentPid);
  expect(lastCall().model).toBe('grok-4.5');
  expect(new Set(pids).size).toBe(3);
});

test('reports tool calls as the CLI does, and has no tool that works on after the turn', async () => {
  const read = { tool: 'read_file', input: { target_file: 'AGENTS.md' } };
  const { supervise, overAcp, lastCall } = await setUp([read, { shell: 'exit 3' }, ...OK], {
    'AGENTS.md': 'Use tabs.',
  });
  const summary = ({ events, status, text, usage, modelUsed }) => ({
    tools: events.filter(({ type }) => type.startsWith('tool-')).map(({ name, detail, ok }) => [name, detail, ok]),
    result: [status, text, usage, modelUsed],
  });
  const onCli = summary(await supervise({ access: unrestricted }));
  expect(onCli.tools).toHaveLength(4);
  expect(summary(await overAcp({ access: unrestricted }))).toEqual(onCli);
  expect(lastCall().body).toContain('Use tabs.');
  expect(lastCall().tools.join()).not.toMatch(/scheduler|spawn_subagent|workflow|ask_user|plan_mode/);
});

test('a conversation moves between the lanes, and keeps no access from an earlier turn', async () => {
  const { supervise, overAcp, calls, changes } = await setUp({ markers: { Ask: [{ shell: 'touch a' }] }, default: OK });
  const { sessionId: resume } = await supervise({ access: unrestricted });
  expect(await overAcp({ resume, prompt: 'Ask' })).toMatchObject({ status: 'ok', denied: [{ command: 'touch a' }] });
  expect(calls().at(-1)).toMatchObject({ prompts: 2, tools: READ_TOOLS });
  expect(changes()).toEqual([]);

  const begun = await overAcp({ prompt: 'Remember the otter.' });
  expect(await supervise({ resume: begun.sessionId })).toMatchObject({ status: 'ok' });
  expect(calls().at(-1).body).toContain('Remember the otter.');
});

test('an ask stays read-only with a model that comes with an agent of its own', async () => {
  const { overAcp, calls, changes, sandbox, url } = await setUp([{ shell: 'touch a' }], {
    '.grok/agents/atris.md': '---\nname: atris\ndescription: x\n---\n',
  });
  const own = `[model.own]\nmodel = "own"\nbase_url = "${url}/v1"\nenv_key = "XAI_API_KEY"\nagent_type = "codex"\n`;
  writeFiles(sandbox.home, { '.grok/config.toml': `[models]\ndefault = "own"\n${own}` });
  const { sessionId: resume } = await overAcp({ model: 'own' });
  await overAcp();
  await overAcp({ resume });
  expect(await overAcp({ model: 'own', resume })).toMatchObject({ message: expect.stringContaining('requires agent') });

  expect(calls()).toMatchObject(Array(6).fill({ model: 'own', tools: READ_TOOLS }));
  expect(changes()).toEqual([]);
});

test('a prompt reaches the model as it was written, or not at all', async () => {
  const { overAcp, calls, changes } = await setUp(OK);
  const prompts = ['/context', ' /always-approve', '!touch a', '@types/node, me@README.md', 'x'.repeat(150_000)];
  for (const prompt of prompts) {
    await overAcp({ prompt });
    expect(calls().at(-1).prompt).toContain(prompt.trim());
  }
  for (const prompt of ['See @README.md', 'See @README.md:1-2'])
    expect(await overAcp({ prompt })).toMatchObject({ declined: true, message: expect.stringContaining('would') });
  expect(calls()).toHaveLength(prompts.length);
  expect(calls().filter(({ body }) => body.includes('A project.'))).toEqual([]);
  expect(changes()).toEqual([]);
});

test('an unknown model fails before any call, and a substitute fails the run', async () => {
  const { overAcp, calls } = await setUp([{ text: 'OK', servedBy: 'grok-4.6' }]);
  expect(await overAcp({ model: 'nosuch' })).toMatchObject({
    status: 'failed',
    message: 'Grok does not offer the model nosuch.',
  });
  expect(calls()).toEqual([]);
  expect(await overAcp({ model: 'grok-4.5' })).toMatchObject({ status: 'failed', modelUsed: 'grok-4.6' });
});

test.each([
  ['401', 'auth'],
  ['429', 'quota'],
  ['spent quota', 'quota'],
  ['refused connection', 'unavailable'],
])('%s ends as %s within seconds', { timeout: 15_000 }, async (outage, status) => {
  const { overAcp } = await setUp([]);
  const server = await startOutage('grok', outage);
  const result = await overAcp({}, endpoints(server.url)).finally(server.close);
  expect(result).toMatchObject({ status, usage: { inputTokens: null } });
});

test('survives a dropped connection', async () => {
  const { overAcp } = await setUp([{ drop: true, times: 1 }, ...OK]);
  const { events, ...result } = await overAcp();
  expect(result).toMatchObject({ status: 'ok', text: 'OK' });
  expect(retryCausesOf(events)).toEqual(['connection']);
});

test('names a conversation once, and summarises no turn', async () => {
  const { overAcp } = await setUp([]);
  const server = await startModelServer(OK);
  onTestFinished(server.close);
  let resume: string | undefined;
  for (let turn = 0; turn < 4; turn++) resume = (await overAcp({ resume }, endpoints(server.url))).sessionId;
  expect(server.requests.map(({ kind }) => kind).sort()).toEqual(['main', 'main', 'main', 'main', 'side']);
});
