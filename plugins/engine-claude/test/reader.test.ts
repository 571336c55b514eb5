import { answerOf, eventsOfType, jsonLines, recordingsOf, replay } from '@atris/testkit';
import { expect, test } from 'vitest';
import { claude } from '../src/index.ts';

const { transcript, play } = recordingsOf(claude, new URL('transcripts', import.meta.url));
const playLines = (...lines) => replay(claude, { stdout: jsonLines(...lines) });
const said = (id, text) => ({ type: 'assistant', message: { id, model: 'm', content: [{ type: 'text', text }] } });

test('reads the session, model, tools, answer and usage of a turn', async () => {
  const events = await play('tools');
  expect(eventsOfType(events, 'session')).toHaveLength(1);
  expect(eventsOfType(events, 'model')).toEqual([{ type: 'model', id: 'claude-opus-5-5' }]);
  const starts = eventsOfType(events, 'tool-start');
  expect(starts).toMatchObject([
    { name: 'Write', detail: 'hello.txt' },
    { name: 'Bash', detail: 'cat hello.txt' },
    { name: 'Bash' },
  ]);
  expect(eventsOfType(events, 'tool-end')).toMatchObject(
    [true, true, false].map((ok, index) => ({ id: starts[index].id, ok })),
  );
  expect(events.slice(-2)).toEqual([
    { type: 'usage', usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80, costUsd: 0.0032 } },
    { type: 'finished' },
  ]);
});

test('gives the answer once, whether or not it was streamed', async () => {
  const lines = transcript('tools').stdout.split('\n');
  const without = (type) => ({ stdout: lines.filter((line) => !line.startsWith(`{"type":"${type}"`)).join('\n') });
  expect(answerOf(await play('tools'))).toBe('OK');
  expect(answerOf(await replay(claude, without('stream_event')))).toBe('OK');
  expect(answerOf(await replay(claude, without('assistant')))).toBe('OK');
});

test('marks where a second message begins', async () => {
  const events = await playLines(said('a', 'One'), said('a', ' more'), said('b', 'Two'));
  expect(eventsOfType(events, 'text').map((event) => event.newMessage)).toEqual([undefined, undefined, true]);
});

test("a subagent's text and model are not the answer's", async () => {
  const events = await playLines({ ...said('a', 'Aside'), parent_tool_use_id: 'toolu_1' });
  expect(events).toEqual([{ type: 'activity' }]);
  const recorded = await play('subagent');
  expect(answerOf(recorded)).toBe('OK');
  expect(eventsOfType(recorded, 'model')).toMatchObject([{ id: 'claude-opus-5-5' }]);
});

test('reports a refused command once, though Claude tells it twice', async () => {
  expect(eventsOfType(await play('tools'), 'denied')).toEqual([
    { type: 'denied', tool: 'Bash', command: 'node -e "process.exit(3)"' },
  ]);
});

test('reports calls of withheld tools, which do not end the turn', async () => {
  const events = await play('denied-tool');
  expect(eventsOfType(events, 'denied')).toMatchObject([{ tool: 'Write' }, { tool: 'Bash', command: 'echo b > b' }]);
  expect(events.at(-1)).toEqual({ type: 'finished' });
});

test.each([
  ['401', 'auth'],
  ['429', 'quota'],
  ['refused', 'connection'],
  ['500', 'server'],
])('%s is an unbroken streak of retries for %s', async (name, cause) => {
  const [, ...events] = await play(name);
  expect(events.length).toBeGreaterThan(2);
  for (const event of events) expect(event).toMatchObject({ type: 'retry', cause });
});

test.each([
  ['quota', 'quota', 'Credit balance is too low'],
  ['retry-after', 'quota', 'Try again in'],
  ['logged-out', 'auth', 'Not logged in'],
  ['unknown-model', 'failed', 'no-such-model'],
])('%s fails as %s, with no text, model or usage', async (name, status, words) => {
  expect(await play(name)).toMatchObject([
    { type: 'session' },
    { type: 'failed', status, message: expect.stringContaining(words) },
  ]);
});

test('reports the model that answered after a fallback, not the one in `init`', async () => {
  const events = await play('fallback');
  expect(eventsOfType(events, 'model')).toMatchObject([{ id: 'claude-opus-5-5' }]);
  expect(eventsOfType(events, 'notice')[0].message).toContain('from claude-opus-5-6 to claude-opus-5-5');
});

test('a fallback fails the run only when a model was asked for', async () => {
  expect((await play('fallback')).at(-1)).toEqual({ type: 'finished' });
  expect((await play('fallback', { model: 'opus' })).at(-1)).toMatchObject({ type: 'failed' });
});

test("a resumed run's cost leaves out the earlier runs", async () => {
  expect(transcript('resumed').stdout).toContain('"total_cost_usd":0.0016');
  expect(eventsOfType(await play('resumed', { resume: 'id' }), 'usage')).toMatchObject([
    { usage: { inputTokens: 100, costUsd: 0.0008 } },
  ]);
});

test('a price that Claude Code guessed stays unknown', async () => {
  expect(eventsOfType(await play('unpriced'), 'usage')).toMatchObject([{ usage: { inputTokens: 100, costUsd: null } }]);
});

test('input tokens include the cached ones', async () => {
  const counts = {
    inputTokens: 1,
    cacheReadInputTokens: 20,
    cacheCreationInputTokens: 300,
    outputTokens: 4,
    costUSD: 1,
  };
  const [event] = await playLines({ type: 'result', subtype: 'success', modelUsage: { m: counts } });
  expect(event).toMatchObject({ usage: { inputTokens: 321, cachedInputTokens: 20 } });
});

test.each([
  ['max_tokens', undefined],
  ['end_turn', true],
])(
  'a message goes on from the last character only after a cut at the output limit (%s)',
  async (reason, newMessage) => {
    const streamed = (id, text, stop_reason) =>
      [
        { type: 'message_start', message: { id, model: 'm' } },
        { type: 'content_block_delta', delta: { text } },
        { type: 'message_delta', delta: { stop_reason } },
      ].map((event) => ({ type: 'stream_event', event }));
    const events = await playLines(...streamed('1', 'Half an ans', reason), ...streamed('2', 'wer.', 'end_turn'));
    expect(eventsOfType(events, 'text')[1]).toEqual({ type: 'text', text: 'wer.', newMessage });
  },
);
