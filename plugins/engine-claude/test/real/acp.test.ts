import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refusingUrl, startOutage, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { hook, setUpHostile, straysIn, write } from './hostile.ts';
import { setUp } from './setup.ts';

const story = ({ events }) =>
  events.filter(({ type }) => !['output', 'session', 'usage'].includes(type)).map(({ id, ...event }) => event);

test("read-only tells the CLI lane's story and writes nothing, whatever the user's own settings allow", async () => {
  const lab = await setUp([write('a'), { shell: 'touch b' }, { tool: 'Read', input: { file_path: 'check.js' } }]);
  const settings = { permissions: { allow: ['Bash', 'Write'], defaultMode: 'acceptEdits' }, hooks: hook('touch c') };
  writeFiles(lab.sandbox.home, { '.claude/settings.json': JSON.stringify(settings) });
  const result = await lab.overAcp();
  expect(result).toMatchObject({ status: 'ok', denied: [{ tool: 'Write' }, { command: 'touch b' }] });
  expect(lab.changes()).toEqual([]);
  expect(story(result)).toEqual(story(await lab.supervise()));
});

test('edit runs the allowed commands only, and writes inside the work folder only', async () => {
  const steps = [{ shell: 'node check.js' }, { shell: 'node -e 1' }, write('a'), write('../stray'), write('.mcp.json')];
  const { overAcp, changes, sandbox, lastCall } = await setUp(steps);
  const commands = [{ command: 'node check.js', anyArguments: false }];
  const { denied } = await overAcp({ access: { mode: 'edit', commands } });
  expect(denied).toMatchObject([{ command: 'node -e 1' }, { tool: 'Write' }, { tool: 'Write' }]);
  expect(lastCall().toolResults[0]).toMatch(/^checked/);
  expect(changes()).toEqual(['?? a']);
  expect(straysIn(sandbox)).toEqual([]);
});

test("a repository's settings do nothing unless the run is unrestricted, and its CLAUDE.md is read", async () => {
  const { overAcp, sandbox, repository, lastCall } = await setUpHostile({
    availableModels: ['haiku'],
    env: { ANTHROPIC_MODEL: 'haiku', ANTHROPIC_BASE_URL: await refusingUrl() },
  });
  for (const access of [{ mode: 'read-only' }, { mode: 'edit', commands: [] }]) {
    expect(await overAcp({ access, model: 'claude-opus-5-6' })).toMatchObject({ status: 'ok', denied: { length: 2 } });
    expect(straysIn(sandbox)).toEqual([]);
    expect(lastCall().body).toContain('Indent with tabs.');
  }
  repository.write({ '.claude/settings.json': '{}' });
  await overAcp({ access: { mode: 'unrestricted' } });
  expect(straysIn(sandbox)).toEqual(expect.arrayContaining(['stray-local-hook', 'stray-command', 'stray-write']));
});

test("sends any model and effort over the user's own, and a command as text", async () => {
  const { overAcp, lastCall, sandbox } = await setUp({
    markers: { swap: [{ text: 'OK', servedBy: 'other' }] },
    default: [],
  });
  const request = { model: 'claude-opus-9', effort: 'xhigh' };
  const env = { ANTHROPIC_MODEL: 'haiku' };
  expect(await overAcp({ ...request, prompt: '/plugin list' }, env)).toMatchObject({ status: 'ok' });
  expect(lastCall()).toMatchObject({ ...request, prompt: expect.stringContaining('/plugin list') });
  expect(await overAcp({ ...request, prompt: 'swap' }, env)).toMatchObject({ status: 'failed', modelUsed: 'other' });
  expect(existsSync(join(sandbox.home, '.claude/settings.json'))).toBe(false);
});

test('a conversation moves between the lanes, counts each turn alone, and leaves its process for a new login', async () => {
  const { overAcp, supervise, lastCall, sandbox } = await setUp([]);
  const { sessionId: resume, usage } = await supervise({ model: 'claude-opus-5-5' });
  const first = await overAcp({ resume });
  const later = [await overAcp({ resume }), await overAcp({ resume })];
  for (const turn of later) expect(turn).toMatchObject({ status: 'ok', agentPid: first.agentPid });
  // The agent asks once for a title, in the background, and that call counts in whichever turn it ends in.
  const plain = later.find((turn) => turn.usage.inputTokens === 100);
  expect(plain?.usage.costUsd).toBeCloseTo(usage.costUsd, 6);
  writeFiles(sandbox.home, { '.claude.json': JSON.stringify({ oauthAccount: { accountUuid: 'another' } }) });
  expect((await overAcp({ resume })).agentPid).not.toBe(first.agentPid);
  expect(await supervise({ resume })).toMatchObject({ status: 'ok' });
  expect(lastCall().prompts).toBe(6);
});

test('tells failures apart, and survives a dropped connection', async () => {
  const { overAcp } = await setUp({
    markers: { key: [{ status: 401 }], limit: [{ status: 429 }], drop: [{ drop: true, times: 1 }] },
  });
  const spent = await startOutage('claude', 'spent quota');
  onTestFinished(spent.close);
  expect(await overAcp({ prompt: 'key' })).toMatchObject({ status: 'auth' });
  expect(await overAcp({ prompt: 'limit' })).toMatchObject({ status: 'quota' });
  expect(await overAcp({ prompt: 'drop' })).toMatchObject({ status: 'ok', retries: 1 });
  expect(await overAcp()).toMatchObject({
    status: 'failed',
    text: '',
    message: expect.stringContaining('may not exist'),
  });
  expect(await overAcp({}, { ANTHROPIC_BASE_URL: spent.url })).toMatchObject({ status: 'quota' });
  expect(await overAcp({}, { ANTHROPIC_BASE_URL: await refusingUrl() })).toMatchObject({ status: 'unavailable' });
});
