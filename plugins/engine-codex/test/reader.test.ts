import { answerOf, eventsOfType, jsonLines, recordingsOf, replay } from '@atris/testkit';
import { expect, test } from 'vitest';
import codex from '../src/index.ts';

const { play } = recordingsOf(codex, new URL('transcripts', import.meta.url));
const playLines = (...lines) => replay(codex, { stdout: jsonLines(...lines) });
const completed = (item) => ({ type: 'item.completed', item });

test('reads the session, tools, answer and usage of a turn, and claims no model or cost', async () => {
  expect(await play('tools')).toEqual([
    { type: 'session', id: expect.stringMatching(/^[\da-f-]{36}$/) },
    { type: 'tool-start', id: 'item_0', name: 'apply_patch', detail: '/project/hello.txt' },
    { type: 'tool-end', id: 'item_0', ok: true },
    { type: 'tool-start', id: 'item_1', name: 'shell', detail: 'cat hello.txt' },
    { type: 'tool-end', id: 'item_1', ok: true },
    { type: 'tool-start', id: 'item_2', name: 'shell', detail: 'node -e "process.exit(3)"' },
    { type: 'tool-end', id: 'item_2', ok: false },
    { type: 'text', text: 'OK' },
    { type: 'usage', usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80, costUsd: null } },
    { type: 'finished' },
  ]);
});

test('marks where a second message begins, and keeps reasoning out of the answer', async () => {
  const items = [
    { type: 'agent_message', text: 'One' },
    { type: 'reasoning', text: 'Hmm' },
    { type: 'agent_message', text: 'Two' },
  ];
  expect(await playLines(...items.map(completed))).toEqual([
    { type: 'text', text: 'One' },
    { type: 'activity' },
    { type: 'text', text: 'Two', newMessage: true },
  ]);
});

test('finds a refused patch on stderr', async () => {
  const events = await play('denied-tool');
  expect(eventsOfType(events, 'denied')).toEqual([{ type: 'denied', tool: 'apply_patch' }]);
  expect(eventsOfType(events, 'failed')).toEqual([]);
});

test('reports a refused MCP call', async () => {
  const error = { message: 'MCP tool call requires approval, but approval policy is never' };
  const events = await playLines(
    completed({ id: 'a', type: 'mcp_tool_call', server: 'db', tool: 'drop', status: 'failed', error }),
  );
  expect(events).toMatchObject([
    { type: 'denied', tool: 'db.drop' },
    { type: 'tool-end', ok: false },
  ]);
});

test.each([
  ['401', 'auth'],
  ['refused', 'connection'],
  ['500', 'server'],
])('%s is an unbroken streak of retries for %s', async (name, cause) => {
  const events = (await play(name)).filter(({ type }) => type !== 'session' && type !== 'failed');
  expect(events.length).toBeGreaterThan(1);
  for (const event of events) expect(event).toMatchObject({ type: 'retry', cause });
});

test.each([
  ['401', 'auth'],
  ['missing-key', 'auth'],
  ['429', 'quota'],
  ['quota', 'quota'],
  ['unknown-model', 'failed'],
])('%s fails once, as %s, with no text', async (name, status) => {
  const events = await play(name);
  expect(eventsOfType(events, 'failed')).toMatchObject([{ status }]);
  expect(answerOf(events)).toBe('');
});

test.each([
  ['stream disconnected before completion: WebSocket protocol error: Handshake not finished', 'notice'],
  ['unexpected status 502 Bad Gateway: no, url: ws://127.0.0.1:1/v1/responses', 'notice'],
  ['unexpected status 401 Unauthorized: no, url: ws://127.0.0.1:1/v1/responses', 'retry'],
  ['stream disconnected before completion: Connection refused (os error 111)', 'retry'],
])('over a WebSocket, "%s" is a %s', async (reason, type) => {
  expect(await playLines({ type: 'error', message: `Reconnecting... 2/5 (${reason})` })).toMatchObject([{ type }]);
});

test('reports the model that a request was rerouted to', async () => {
  const message = 'model rerouted: gpt-6-sol -> gpt-5.5 (HighRiskCyberActivity)';
  expect(await playLines(completed({ type: 'error', message }))).toContainEqual({ type: 'model', id: 'gpt-5.5' });
});

test('a resumed run shows a change of model, and no cumulative usage', async () => {
  const [{ id }] = eventsOfType(await play('resumed'), 'session');
  expect(await play('resumed', { resume: id })).toMatchObject([
    { type: 'session', id },
    { type: 'notice', message: expect.stringContaining('recorded with model `gpt-6-sol`') },
    { type: 'text' },
    { type: 'finished' },
  ]);
});

test('zero tokens are unknown usage', async () => {
  expect(await playLines({ type: 'turn.completed', usage: { input_tokens: 0, output_tokens: 0 } })).toEqual([
    { type: 'finished' },
  ]);
});

test.each([
  ['thread 1 already has an active writer', 'atris warm stop'],
  ['final paginated rollout record at a.jsonl is missing an ordinal', '--lane acp'],
])('names the way out when a resume fails with "%s"', async (reason, wayOut) => {
  const events = await replay(codex, { stderr: `Error: thread/resume: thread/resume failed: ${reason}\n` });
  expect(events).toMatchObject([{ type: 'failed', message: expect.stringContaining(wayOut) }]);
});

test.each([
  ['agent_thought_chunk', 'Model rerouted from gpt-6-sol to gpt-5.2 (highRiskCyberActivity).\n\n'],
  [
    'agent_message_chunk',
    'Your account was flagged for cyber activity and this request was routed to gpt-5.2 as a fallback.',
  ],
])('over ACP, a rerouting in an %s names the model and stays out of the answer', (sessionUpdate, text) => {
  const events = codex.acp
    .createReader({ prompt: 'Hi', cwd: '/work', access: { mode: 'read-only' } })
    .update({ sessionUpdate, content: { type: 'text', text } }, []);
  expect(events).toMatchObject([{ type: 'model', id: 'gpt-5.2' }, { type: 'notice' }]);
});

test('shows a command that holds quotes without its shell', async () => {
  const item = { id: '1', type: 'command_execution', command: String.raw`/bin/bash -lc "sed 's/\"/b/' f"` };
  const events = await replay(codex, { stdout: JSON.stringify({ type: 'item.started', item }) });
  expect(events).toMatchObject([{ type: 'tool-start', detail: `sed 's/"/b/' f` }]);
});
