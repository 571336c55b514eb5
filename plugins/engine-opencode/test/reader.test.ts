import { answerOf, eventsOfType, jsonLines, recordingsOf, replay, retryCausesOf } from '@atris/testkit';
import { expect, test, vi } from 'vitest';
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
  ['unknown-model', 'failed', 'Model not found: lab/no-such-model'],
])('%s ends as %s, with no answer, model or usage', async (name, status, words) => {
  const events = await play(name);
  expect(events.at(-1)).toEqual({ type: 'failed', status, message: expect.stringContaining(words) });
  expect(events.filter(({ type }) => ['text', 'model', 'usage', 'activity'].includes(type))).toEqual([]);
});

test.each([
  ['429', ['quota', 'quota']],
  ['quota', ['quota', 'quota']],
  ['refused', ['connection', 'connection']],
  ['recovered', ['connection', 'server']],
])('%s shows as retries', async (name, causes) => {
  expect(retryCausesOf(await play(name))).toEqual(causes);
});

const step = (reason, cost = 0) => ({
  type: 'step_finish',
  part: { reason, cost, tokens: { input: 10, output: 2, reasoning: 3, cache: { read: 80, write: 10 } } },
});

test('ignores a failed call for a title', async () => {
  const stderr = transcript('429').stderr.replaceAll('agent=atris-build', 'agent=title');
  expect(await replay(engine, { stderr, exitCode: null })).toEqual([]);
});

test('adds up the steps, with their cache, reasoning and cost', async () => {
  const events = await replay(engine, { stdout: jsonLines(step('tool-calls', 0.25), step('stop', 0.5)) });
  expect(events.at(-2).usage).toEqual({ inputTokens: 200, cachedInputTokens: 160, outputTokens: 10, costUsd: 0.75 });
});

test('a stop after a tool call is not the end, and an answer that was cut off fails', async () => {
  const tool = { type: 'tool_use', part: { tool: 'read', callID: 'a', state: { status: 'completed' } } };
  const events = await replay(engine, {
    stdout: jsonLines(tool, step('stop'), { type: 'step_start' }, step('length')),
  });
  expect(eventsOfType(events, 'finished')).toEqual([]);
  expect(events.at(-1)).toEqual({ type: 'failed', status: 'failed', message: 'opencode stopped early: length.' });
});

test('fails a run that fell back to the default agent, which may edit', async () => {
  const events = await play('unknown-agent');
  expect(events.at(-1)).toMatchObject({ type: 'failed', message: expect.stringContaining('permissions') });
});

test('looks the model up only when one was asked for', async () => {
  const stdout = JSON.stringify({ messages: [{ info: { role: 'assistant', providerID: 'lab', modelID: 'other' } }] });
  const machine = { env: {}, run: vi.fn(async () => ({ exitCode: 0, stdout, stderr: '' })) };
  await play('shell', {}, machine);
  expect(machine.run).not.toHaveBeenCalled();
  expect(await play('shell', { model: 'lab/asked' }, machine)).toContainEqual({ type: 'model', id: 'lab/other' });
});
