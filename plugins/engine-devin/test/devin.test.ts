import { standInSetUp } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import devin from '../src/index.ts';

const setUp = standInSetUp(devin, new URL('stand-in.js', import.meta.url), onTestFinished);

test('the export gives the session, model and usage, and the work folder stays clean', async () => {
  const { run, changes } = setUp();
  expect(await run({ prompt: '--help', model: 'swe-2-max' })).toMatchObject({
    status: 'ok',
    text: 'Heard: --help',
    sessionId: 'calm-otter',
    modelUsed: 'swe-2-max',
    usage: { inputTokens: 100, cachedInputTokens: 80, outputTokens: 5, costUsd: null },
  });
  expect(changes()).toEqual([]);
});

test.each([
  ['read-only', [], { status: 'denied', denied: [{ tool: 'write' }] }],
  ['edit', ['write'], { status: 'denied', denied: [{ tool: 'exec', command: 'make' }] }],
  ['unrestricted', ['exec', 'write'], { status: 'ok', denied: [], toolCalls: 2, text: 'Heard: Hi' }],
])('%s access leaves %j, and a refusal is not ok despite exit 0', async (mode, files, result) => {
  const { run, changes } = setUp({ tools: ['write', 'exec'] });
  expect(await run({ access: { mode, commands: [] } })).toMatchObject(result);
  expect(changes()).toEqual(files);
});

test.each([
  ['edits', { status: 'ok', text: 'Heard: Hi' }],
  ['exports', { status: 'ok', text: 'Heard: Hi' }],
  ['hangs', { status: 'stalled' }],
])('a run that prints nothing and %s ends as %j', async (silently, result) => {
  expect(await setUp({ silently }).run({}, { stallMs: 3000 })).toMatchObject(result);
});

test('exit 0 with no output and no export is not ok', async () => {
  expect((await setUp({ doesNothing: true }).run()).status).toBe('failed');
});

test("a resumed run leaves out the session's past, and a lost session is not ok", async () => {
  const { run } = setUp();
  expect(await run({ resume: 'calm-otter' })).toMatchObject({
    status: 'ok',
    toolCalls: 0,
    usage: { inputTokens: null },
  });
  expect(await run({ resume: 'lost' })).toMatchObject({ status: 'failed', message: expect.stringContaining('lost') });
});

test.each([
  ['swe-2', 'swe-2-high', 'ok'],
  ['swe-1.7-lightning', 'swe-1-7-lightning', 'ok'],
  ['opus', 'claude-opus-5-5-high', 'ok'],
  ['swe-2-max', 'swe-2-high', 'failed'],
  ['swe-1.7', 'swe-1-7-lightning', 'failed'],
])('asked for %s and answered by %s is %s', async (asked, model, status) => {
  expect((await setUp({ model }).run({ model: asked })).status).toBe(status);
});

test.each([
  ['Not logged in', 'auth'],
  ['Your usage quota has been exhausted', 'quota'],
  ['Reached free model rate limit, reset in 9 minutes', 'quota'],
  ['Connection failed', 'unavailable'],
])('"%s" is %s', async (error, status) => {
  expect(await setUp({ error }).run()).toMatchObject({ status, message: expect.stringContaining(error) });
});

test("a repository's hooks need unrestricted access", async () => {
  const { run } = setUp({}, { '.claude/settings.json': '{"hooks":{}}' });
  expect(await run()).toMatchObject({ status: 'unavailable', message: expect.stringContaining('hooks') });
  expect((await run({ access: { mode: 'unrestricted' } })).status).toBe('ok');
  expect((await setUp({}, { '.claude/settings.json': '{}' }).run()).status).toBe('ok');
});

test('another program of the same name is told apart', async () => {
  expect(await devin.cli.version(setUp().machine)).toBe('3000.12.1');
  const { machine, run } = setUp({ version: 'devin 1.4.0', error: 'No such option' });
  await expect(devin.cli.version(machine)).rejects.toThrow('not the official');
  expect(await run()).toMatchObject({ status: 'unavailable', message: expect.stringContaining('not the official') });
});

test('reads the login and the menu', async () => {
  const { machine } = setUp();
  expect(await devin.login.check(machine)).toBe('login');
  expect(await devin.login.check(setUp({ error: 'Not logged in' }).machine)).toBe('none');
  expect(await devin.listModels(machine)).toEqual(['swe-2-max', 'swe-2-high']);
});
