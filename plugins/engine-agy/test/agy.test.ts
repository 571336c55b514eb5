import { standInSetUp } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import agy from '../src/index.ts';

const setUp = standInSetUp(agy, new URL('stand-in.js', import.meta.url), onTestFinished);

test.each([{}, { streamsNothing: true }, { takesAnHour: true }])('reads the whole turn of %j', async (scene) => {
  expect(await setUp(scene).run({ prompt: '/usage "x"' })).toMatchObject({
    status: 'ok',
    text: 'Heard: /usage "x"',
    sessionId: 'talk-1',
    modelUsed: 'gemini-3.8-flash-high',
    usage: { inputTokens: 100, cachedInputTokens: 80, outputTokens: 5, costUsd: null },
  });
});

test.each([
  ['read-only', [], { status: 'denied', denied: [{ tool: 'write_file' }] }],
  ['edit', ['write_file'], { status: 'denied', denied: [{ tool: 'command', command: 'make' }] }],
  ['unrestricted', ['command', 'write_file'], { status: 'ok', denied: [], toolCalls: 2, text: 'Heard: Hi' }],
])('%s access leaves %j, and a denial is not ok despite exit 0', async (mode, files, result) => {
  const { run, changes } = setUp({ tools: ['write_file', 'command'] });
  expect(await run({ access: { mode, commands: [] } })).toMatchObject(result);
  expect(changes()).toEqual(files);
});

test('a denial that only stderr tells of is not ok', async () => {
  const { run } = setUp({ tools: ['command'], listsNoDenials: true });
  expect(await run()).toMatchObject({ status: 'denied', denied: [{ command: 'make' }] });
});

test.each(['print_timeout', 'interrupted'])('an answer cut off by %s is not ok', async (reason) => {
  expect(await setUp({ reason }).run()).toMatchObject({ status: 'failed', message: expect.stringContaining(reason) });
});

test.each([
  ['gemini-3.8-flash', 'low', { status: 'ok', modelUsed: 'gemini-3.8-flash-low' }],
  ['gemini-3.8-flash-high', 'high', { status: 'ok', modelUsed: 'gemini-3.8-flash-high' }],
  [
    'gemini-3.8-flash-high',
    'low',
    { status: 'unavailable', message: expect.stringMatching(/ask for gemini-3.8-flash\.$/) },
  ],
  [undefined, 'low', { status: 'unavailable', message: expect.stringContaining('--model') }],
])('model %s with effort %s', async (model, effort, result) => {
  expect(await setUp().run({ model, effort })).toMatchObject(result);
});

test('another model is not ok', async () => {
  const { run } = setUp({ model: 'gemini-3.8-flash-low' });
  expect((await run({ model: 'gemini-3.8-flash-high' })).status).toBe('failed');
});

test.each([
  [{ status: 'RESOURCE_EXHAUSTED', error_code: 429, short_error: 'Individual quota reached' }, 'quota'],
  [{ short_error: 'AI credits balance is too low' }, 'quota'],
  [{ short_error: 'Authentication expired' }, 'auth'],
  [{ status: 'UNAVAILABLE', short_error: 'No capacity' }, 'unavailable'],
  [{ status: 'INVALID_ARGUMENT', error_code: 400, short_error: 'Too long' }, 'failed'],
])('%j is %s', async (error, status) => {
  expect(await setUp({ error }).run()).toMatchObject({ status, message: expect.stringContaining(error.short_error) });
});

test('does not wait for a sign-in', async () => {
  expect((await setUp({ signedOut: true }).run()).status).toBe('auth');
});

test("a resumed run's usage is unknown, and a lost conversation is not ok", async () => {
  const { run } = setUp();
  expect(await run({ resume: 'talk-1' })).toMatchObject({ status: 'ok', usage: { inputTokens: null } });
  expect(await run({ resume: 'lost' })).toMatchObject({ status: 'failed', message: expect.stringContaining('lost') });
});

test('a version that reads no stdin is named as too old', async () => {
  expect(await agy.cli.version(setUp().machine)).toBe('1.10.0');
  const { machine, run } = setUp({ version: '1.1.9' });
  await expect(agy.cli.version(machine)).rejects.toThrow('1.1.15');
  expect(await run()).toMatchObject({ status: 'unavailable', message: expect.stringContaining('too old') });
});

test('reads the login and the menu', async () => {
  const { machine } = setUp();
  expect(await agy.login.check(machine)).toBe('login');
  expect(await agy.login.check(setUp({ signedOut: true }).machine)).toBe('none');
  expect(await agy.listModels(machine)).toEqual(['gemini-3.8-flash-high', 'gpt-oss-120b-medium']);
});
