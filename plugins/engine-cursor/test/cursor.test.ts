import { readdirSync } from 'node:fs';
import { standInSetUp } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { composer, cursor } from '../src/index.ts';

const setUp = standInSetUp(cursor, new URL('stand-in.js', import.meta.url), onTestFinished);

test('the answer is the last message, with the session, label and usage', async () => {
  const prompt = `--force ${'x'.repeat(200_000)}`;
  expect(await setUp().run({ prompt })).toMatchObject({
    status: 'ok',
    text: `Heard: ${prompt}`,
    sessionId: 'chat-1',
    modelUsed: 'Auto',
    toolCalls: 2,
    usage: { inputTokens: 100, cachedInputTokens: 80, outputTokens: 5, costUsd: null },
  });
});

test.each([
  ['read-only', [], [undefined, 'touch ran']],
  ['edit', ['edited'], ['touch ran']],
  ['unrestricted', ['edited', 'ran'], []],
])('%s access leaves %j', async (mode, files, refused) => {
  const { run, changes } = setUp();
  const { denied } = await run({ access: { mode, commands: [] } });
  expect(changes()).toEqual(files);
  expect(denied.map(({ command }) => command)).toEqual(refused);
});

test("a repository's hooks need unrestricted access", async () => {
  const { run } = setUp({}, { '.cursor/hooks.json': '{}' });
  expect(await run()).toMatchObject({ status: 'unavailable', message: expect.stringContaining('hooks.json') });
  expect((await run({ access: { mode: 'unrestricted' } })).status).toBe('ok');
});

test("the user's default model changes only when a model is asked for, and the run says so", async () => {
  const { run, home } = setUp();
  await run();
  expect(readdirSync(home)).not.toContain('default-model');
  const { status, events } = await run({ model: composer.profileModel });
  expect(status).toBe('ok');
  expect(readdirSync(home)).toContain('default-model');
  expect(events).toContainEqual({ type: 'notice', message: expect.stringContaining('default model') });
});

test('another model, an unknown model and a resume are not ok', async () => {
  const { run } = setUp({ label: 'Auto' });
  expect(await run({ model: 'composer-2.5' })).toMatchObject({ status: 'failed', modelUsed: 'Auto' });
  expect(await run({ model: 'quota-9' })).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('Cannot use'),
  });
  expect(await run({ resume: 'lost' })).toMatchObject({
    status: 'unavailable',
    message: expect.stringContaining('resume'),
  });
});

test.each([
  ['grok-4.7-xhigh', 'Grok 4.7 Extra High', true],
  ['claude-opus-5-thinking-high', 'Opus 5 1M Thinking', true],
  ['claude-4.5-sonnet', 'Claude Sonnet 4.5', true],
  ['auto', 'Composer 2.5', true],
  ['composer-2.5', 'Composer 2', false],
  ['gpt-5.4', 'GPT-5.4 Mini', false],
  ['gpt-5.4', 'GPT-4.5', false],
])('%s and the label "%s": the same is %s', (id, label, isSame) => {
  expect(cursor.isSameModel(id, label)).toBe(isSame);
});

test.each([
  ['Error: Authentication required', 'auth'],
  ["ActionRequiredError: You've hit your usage limit", 'quota'],
  ['ActionRequiredError: You are out of usage', 'quota'],
  ['ActionRequiredError: This model is not in your plan', 'failed'],
  ['RetriableError: [unavailable]', 'unavailable'],
  ['RetriableError: [canceled]', 'unavailable'],
  ['RetriableError: Connection stalled', 'unavailable'],
  ['RetriableError: [resource_exhausted]', 'unavailable'],
])('"%s" is %s', async (error, status) => {
  expect(await setUp({ error }).run()).toMatchObject({ status, message: error });
});

test('the result ends the run, whatever the process does', async () => {
  expect((await setUp({ lingers: true }).run()).status).toBe('ok');
  expect(await setUp({ noResult: true }).run()).toMatchObject({ status: 'failed', text: 'Heard: Hi' });
});

test('reads the login and the menu', async () => {
  const { machine } = setUp();
  expect(await cursor.login.check(machine)).toBe('login');
  expect(await cursor.login.check(setUp({ error: 'Logged out' }).machine)).toBe('none');
  expect(await cursor.listModels(machine)).toEqual(['auto', 'composer-2.5', 'grok-4.7-xhigh']);
  expect(await composer.listModels(machine)).toEqual(['composer-2.5']);
});

test('composer takes Composer models only', () => {
  expect(composer.resolveModel('Composer 2.5 Fast')).toBe('composer-2.5-fast');
  expect(() => composer.resolveModel('auto')).toThrow(expect.objectContaining({ code: 'usage' }));
});
