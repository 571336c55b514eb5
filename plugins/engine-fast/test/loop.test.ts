import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { callOf, delta, EDIT, project, serve, sse, stream, UNRESTRICTED, use } from './setup.ts';

const failed = (text, status = 'failed') => ({ status, message: expect.stringContaining(text) });
const ofType = (events, type) => events.filter((event) => event.type === type);
const READ = use('read', { path: 'a.txt' });
const LONG_FILE = { 'a.txt': `${'x'.repeat(99)}\n`.repeat(50) };
const TOO_LONG = { status: 400, message: "This model's maximum context length is 4096 tokens." };

let logs;
beforeEach(() => {
  logs = ['log', 'info', 'warn', 'error'].map((method) => vi.spyOn(console, method));
});
afterEach(() => {
  const printed = logs.flatMap((log) => log.mock.calls);
  vi.restoreAllMocks();
  expect(printed).toEqual([]);
});

test('streams text, and leaves unknown what the server does not report', async () => {
  const { url, requests } = await serve(stream(delta({ content: 'See ' }), delta({ content: 'a.txt:1' }, 'stop')));
  const result = await project().runAt(url);
  expect(ofType(result.events, 'text').map(({ text }) => text)).toEqual(['See ', 'a.txt:1']);
  expect(result).toMatchObject({ status: 'ok', modelUsed: null });
  expect(Object.values(result.usage)).toEqual([null, null, null, null]);
  expect(requests[0].body.messages[0].content).toContain('path:line');
});

test('totals usage, and answers each of several calls, a malformed one too', async () => {
  const usage = { choices: [], usage: { prompt_tokens: 10, completion_tokens: 3 } };
  const calls = delta({ tool_calls: [callOf('read', '{"path":'), callOf('list', '', 1)] }, 'tool_calls');
  const { url, requests } = await serve(stream(calls, usage), stream(delta({ content: 'ok' }, 'stop'), usage));
  const result = await project().runAt(url);
  expect(result.usage).toEqual({ inputTokens: 20, cachedInputTokens: null, outputTokens: 6, costUsd: null });
  expect(requests[1].body.messages.slice(3)).toMatchObject([
    { tool_call_id: 'c0', content: expect.stringContaining('not a JSON object') },
    { tool_call_id: 'c1', content: 'a.txt' },
  ]);
});

test('accepts a snapshot of the model, and stops another model before it acts', async () => {
  const { dir, run } = project();
  const same = await run([{ text: 'ok', servedBy: 'small-2026-01-02' }], { model: 'small' });
  expect(same).toMatchObject({ status: 'ok', modelUsed: 'small-2026-01-02' });
  const other = await run([{ write: { path: 'b', content: '' }, servedBy: 'tiny' }], { access: EDIT });
  expect(other).toMatchObject({ ...failed('tiny, not with small'), modelUsed: 'tiny' });
  expect(readdirSync(dir)).not.toContain('b');
});

test('bounds its steps', async () => {
  expect(await project().run([READ, READ, READ], { bounds: { steps: 2 } })).toMatchObject({
    ...failed('2 steps'),
    toolCalls: 2,
  });
});

test('compacts old results first, and keeps the task', async () => {
  const { run } = project(LONG_FILE);
  const { status, results, requests } = await run([READ, READ, READ], { bounds: { historyChars: 12_000 } });
  expect(status).toBe('ok');
  expect(results).toEqual([
    expect.stringContaining('Removed'),
    expect.stringContaining('Removed'),
    requests[1].toolResults[0],
  ]);
  expect(requests.at(-1).prompt).toBe('The task');
});

test('drops whole steps when their results are not enough', async () => {
  const step = stream(delta({ content: 'x'.repeat(900), tool_calls: [callOf('list', '{}')] }, 'tool_calls'));
  const { url, requests } = await serve(step, step, step, stream(delta({ content: 'ok' }, 'stop')));
  await project().runAt(url, { bounds: { historyChars: 2000 } });
  const { messages } = requests.at(-1).body;
  expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'tool']);
  expect(messages[1].content).toBe('The task');
});

test("recovers once from the server's context limit", async () => {
  const { run } = project(LONG_FILE);
  const once = await run([READ, READ, { ...TOO_LONG, times: 1 }]);
  expect(once.status).toBe('ok');
  expect(once.requests[3].body.length).toBeLessThan(once.requests[2].body.length - 5000);
  const always = await run([READ, READ, TOO_LONG]);
  expect(always).toMatchObject(failed('does not fit'));
  expect(always.requests).toHaveLength(4);
});

test('asks a silent model once more, and repeats no tool', async () => {
  const { dir, run } = project();
  const options = { access: UNRESTRICTED, bounds: { silenceMs: 1500 } };
  expect(await run([{ shell: 'echo ran >> log' }, { hang: true, times: 1 }], options)).toMatchObject({
    status: 'ok',
    retries: 1,
  });
  expect(readFileSync(join(dir, 'log'), 'utf8')).toBe('ran\n');
  const silent = await run([{ hang: true }], options);
  expect(silent).toMatchObject(failed('silent', 'unavailable'));
  expect(silent.requests).toHaveLength(2);
});

test.each([
  ['goes on', [' is 42.']],
  ['starts again', ['The ans', 'wer is', ' 42.']],
])('shows no text twice when an interrupted model %s', async (_, pieces) => {
  const { url } = await serve(
    (response) => response.write(sse(delta({ content: 'The answer' }))),
    stream(...pieces.map((content) => delta({ content })), delta({}, 'stop')),
  );
  const result = await project().runAt(url, { bounds: { silenceMs: 1500 } });
  expect(result).toMatchObject({ status: 'ok', text: 'The answer is 42.', retries: 1 });
});

test('runs no tool from a reply that broke off', async () => {
  const call = sse(delta({ tool_calls: [callOf('list', '{}')] }));
  const { url } = await serve(
    (response) => response.write(call, () => response.destroy()),
    (response) => response.end(call),
    stream({ error: { message: 'Overloaded' } }),
    stream(delta({ content: 'ok' }, 'stop')),
  );
  const result = await project().runAt(url);
  expect(result.toolCalls).toBe(0);
  expect(ofType(result.events, 'retry').map(({ cause }) => cause)).toEqual(['connection', 'connection', 'server']);
});

test('survives a dropped connection and then a 500', async () => {
  const result = await project().run([
    { drop: true, times: 1 },
    { status: 500, times: 1 },
  ]);
  expect(result.status).toBe('ok');
  expect(ofType(result.events, 'retry').map(({ cause }) => cause)).toEqual(['connection', 'server']);
});

test.each([
  [{ status: 401 }, failed('401', 'auth')],
  [{ status: 429 }, failed('429', 'quota')],
  [
    { status: 429, retryAfter: 600 },
    { ...failed('Try again in 600 s.', 'quota'), retries: 0 },
  ],
  [{ status: 500 }, failed('500', 'unavailable')],
  [{ status: 404, body: { detail: 'No such route' } }, failed('No such route')],
  [{ status: 400, message: 'small does not support tools' }, failed('rejects tools')],
  [{ status: 500, message: 'tools param requires --jinja flag' }, failed('rejects tools')],
  [{ text: '<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>' }, failed('as text')],
  [{ text: 'I will look.\n```json\n{\n  "name": "list",\n  "parameters": {}\n}\n```' }, failed('as text')],
  [{ text: 'The parser will read `<tool_call>` tags.' }, { status: 'ok' }],
  [{ text: '{"name": "search", "version": "1"}' }, { status: 'ok' }],
  [{ text: '' }, failed('no answer')],
])('ends rightly on %j', async (step, ending) => {
  expect(await project().run([step])).toMatchObject(ending);
});

test('a refused connection is unavailable', async () => {
  const { url, server } = await serve();
  server.close();
  expect(await project().runAt(url)).toMatchObject(failed('ECONNREFUSED', 'unavailable'));
});

test('a cut-off reply is not finished, and its calls do not run', async () => {
  const { url } = await serve(stream(delta({ content: 'Half', tool_calls: [callOf('list', '{}')] }, 'length')));
  expect(await project().runAt(url)).toMatchObject({ ...failed('cut off'), text: 'Half', toolCalls: 0 });
});

test('cancelling closes the connection', async () => {
  const controller = new AbortController();
  const closed = vi.fn();
  const { url } = await serve((response) => {
    response.on('close', closed);
    controller.abort();
  });
  expect((await project().runAt(url, { signal: controller.signal })).status).toBe('cancelled');
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 20_000);
});
