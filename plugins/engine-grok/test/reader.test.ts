import { answerOf, eventsOfType, jsonLines, recordingsOf, replay, retryCausesOf } from '@atris/testkit';
import { expect, test } from 'vitest';
import engine from '../src/index.ts';

const { transcript, play } = recordingsOf(engine, new URL('transcripts', import.meta.url));

test('reads the answer, the session, the tools, a refusal and the usage', async () => {
  const events = await play('shell');
  expect(answerOf(events)).toBe('Ran two commands.');
  expect(eventsOfType(events, 'session')).toHaveLength(1);
  expect(eventsOfType(events, 'tool-start').map(({ detail }) => detail)).toEqual(['echo hello', 'false', 'rm a.md']);
  expect(eventsOfType(events, 'tool-end').map(({ ok }) => ok)).toEqual([true, false, false]);
  expect(eventsOfType(events, 'denied')).toMatchObject([{ command: 'rm a.md' }]);
  expect(eventsOfType(events, 'usage').at(-1).usage).toEqual({
    inputTokens: 400,
    cachedInputTokens: 0,
    outputTokens: 80,
    costUsd: null,
  });
  expect(events.at(-1)).toEqual({ type: 'finished' });
});

test.each([
  ['401', 'auth', 'Invalid API key'],
  ['refused', 'unavailable', 'error sending request'],
  ['unknown-model', 'failed', 'unknown model id'],
])('%s ends as %s, with no answer, model or usage', async (name, status, words) => {
  const events = await play(name);
  expect(events.at(-1)).toEqual({ type: 'failed', status, message: expect.stringContaining(words) });
  expect(events.filter(({ type }) => ['text', 'model', 'usage', 'activity'].includes(type))).toEqual([]);
});

test.each([
  ['429', ['quota', 'quota']],
  ['quota', ['quota', 'quota']],
  ['recovered', ['server']],
])('%s shows as retries', async (name, causes) => {
  expect(retryCausesOf(await play(name))).toEqual(causes);
});

test('takes the status of an error from the log, whichever arrives first', async () => {
  const stdout = jsonLines({ type: 'error', message: 'Slow down' });
  const events = await replay(engine, { stdout, stderr: transcript('429').stderr, exitCode: 1 });
  expect(events.at(-1)).toEqual({ type: 'failed', status: 'quota', message: 'Slow down' });
});

test('a refusal that ends the turn fails the run, though Grok exits 0', async () => {
  const refusal = [{ content: { text: 'User cancelled the execution for tool `run_terminal_command`' } }];
  const stdout = jsonLines(
    { type: 'tool_call', toolCallId: 'a', toolName: 'run_terminal_command', rawInput: { command: 'make' } },
    { type: 'tool_call_update', toolCallId: 'a', status: 'failed', content: refusal },
    { type: 'end', stopReason: 'cancelled', sessionId: 's' },
  );
  expect((await replay(engine, { stdout })).at(-1)).toMatchObject({
    status: 'denied',
    message: expect.stringContaining('make'),
  });
});

test('counts cached input, a reported cost and the main model, and fails an answer that was cut off', async () => {
  const stdout = jsonLines({
    type: 'end',
    stopReason: 'max_tokens',
    sessionId: 's',
    usage: { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 5 },
    total_cost_usd: 0.25,
    modelUsage: { helper: { inputTokens: 8 }, main: { inputTokens: 2, cacheReadInputTokens: 90 } },
  });
  expect(await replay(engine, { stdout })).toMatchObject([
    { type: 'session', id: 's' },
    { type: 'model', id: 'main' },
    { usage: { inputTokens: 100, cachedInputTokens: 90, outputTokens: 5, costUsd: 0.25 } },
    { type: 'failed', status: 'failed' },
  ]);
});

test('gives the cause of a reply that was cut off, without the object around it', async () => {
  const cause = { message: 'response truncated by max_tokens', error_kind: 'max_tokens_truncation' };
  const stdout = jsonLines({ type: 'error', message: `Internal error: ${JSON.stringify(cause, null, 2)}` });
  expect((await replay(engine, { stdout })).at(-1)).toEqual({
    type: 'failed',
    status: 'failed',
    message: cause.message,
  });
});
