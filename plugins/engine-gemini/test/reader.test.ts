import { answerOf, eventsOfType, jsonLines, recordingsOf, replay, retryCausesOf } from '@atris/testkit';
import { expect, test } from 'vitest';
import engine from '../src/index.ts';

const { transcript, play } = recordingsOf(engine, new URL('transcripts', import.meta.url));

test('reads the answer, the session, the tools, a refusal and the usage', async () => {
  const events = await play('shell');
  expect(answerOf(events)).toBe('Ran two commands.');
  expect(eventsOfType(events, 'session')).toHaveLength(1);
  expect(eventsOfType(events, 'tool-start').map(({ detail }) => detail)).toEqual(['echo hello', 'false', 'rm a.md']);
  // The CLI calls a command a success whatever its exit code.
  expect(eventsOfType(events, 'tool-end').map(({ ok }) => ok)).toEqual([true, true, false]);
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
  ['quota', 'quota', 'daily quota'],
  ['unknown-model', 'failed', 'does not exist'],
])('%s ends as %s, with no answer, model or usage', async (name, status, words) => {
  const events = await play(name);
  expect(events.at(-1)).toEqual({ type: 'failed', status, message: expect.stringContaining(words) });
  expect(events.filter(({ type }) => ['text', 'model', 'usage', 'activity'].includes(type))).toEqual([]);
});

test.each([
  ['429', ['quota', 'quota']],
  ['refused', ['connection', 'connection']],
  ['recovered', ['connection', 'server']],
])('%s shows as retries', async (name, causes) => {
  expect(retryCausesOf(await play(name))).toEqual(causes);
});

test('reports the model that answered, not the one that routed', async () => {
  const { stats } = JSON.parse(transcript('auto').stdout.trim().split('\n').at(-1));
  const [router, answerer] = Object.keys(stats.models);
  expect(router).toContain('flash-lite');
  expect(eventsOfType(await play('auto'), 'model')).toEqual([{ type: 'model', id: answerer }]);
});

test('takes the status of an error from stderr when its words do not tell', async () => {
  const { stdout, ...rest } = transcript('401');
  const events = await replay(engine, { ...rest, stdout: stdout.replace('Invalid API key', 'Go away') });
  expect(events.at(-1)).toEqual({ type: 'failed', status: 'auth', message: 'Go away' });
});

test('a result with no error of its own takes the last one in the stream', async () => {
  const stdout = jsonLines(
    { type: 'error', severity: 'error', message: 'Empty response' },
    { type: 'result', status: 'error' },
  );
  expect((await replay(engine, { stdout })).at(-1)).toEqual({
    type: 'failed',
    status: 'failed',
    message: 'Empty response',
  });
});
