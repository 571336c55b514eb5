import { createSandbox, writeFiles } from '@atris/testkit';
import { afterEach, beforeEach, expect, test } from 'vitest';
import engine from '../src/index.ts';

let sandbox;
beforeEach(() => {
  sandbox = createSandbox();
});
afterEach(() => sandbox.dispose());

function invoke({ request, env, user = {} } = {}) {
  writeFiles(sandbox.home, user);
  const defaults = { prompt: 'Hi', cwd: sandbox.root, access: { mode: 'read-only' } };
  return engine.acp.invoke(
    { ...defaults, ...request },
    { env: { HOME: sandbox.home, ...env }, scratchDir: '/scratch' },
  );
}

const settings = (value) => ({ user: { '.gemini/settings.json': JSON.stringify(value) } });

test.each([
  ['limited build', { request: { access: { mode: 'edit', commands: [] } } }],
  ['tool hooks', settings({ hooks: { BeforeTool: [] } })],
  ['sandbox', settings({ tools: { sandbox: 'docker' } })],
  ['sign in', settings({ security: { auth: { selectedType: 'oauth-personal' } } })],
  ['needs a login', { env: { GOOGLE_GENAI_USE_VERTEXAI: 'true' } }],
  ['needs a login', { request: { resume: 'id' } }],
])('leaves a run to the CLI and says "%s"', (reason, scene) => {
  expect(() => invoke(scene)).toThrow(reason);
});

test('the prompt does not change the process that serves it', () => {
  const plain = invoke(settings({ tools: { sandbox: false } }));
  expect(invoke({ request: { prompt: '@word' } })).toEqual({ ...plain, prompt: '@word' });
});

test('a turn that ends while it retries an empty reply has failed, and cached tokens count once', () => {
  const reader = engine.acp.createReader({ prompt: 'Hi', cwd: '/work', access: { mode: 'read-only' } });
  const retry = { sessionUpdate: 'agent_thought_chunk', content: { text: '[Retry 3/4] NO_RESPONSE_TEXT.' } };
  const stepEnd = { sessionUpdate: 'usage_update' };
  expect([stepEnd, retry, stepEnd].flatMap((update) => reader.update(update, []))).toMatchObject([{ type: 'retry' }]);

  const answer = { stopReason: 'end_turn', usage: { inputTokens: 100, outputTokens: 1, cachedReadTokens: 60 } };
  expect(reader.result(answer, [{ type: 'finished' }])).toMatchObject([
    { usage: { inputTokens: 100, cachedInputTokens: 60 } },
    { type: 'failed', status: 'failed' },
  ]);
});

test.each([
  '[Retry 1/2] FETCH_FAILED. Retrying in 6s...',
  '[Retry 1/3] exception TypeError: fetch failed sending request. Retrying in 6s...',
])('"%s" is a failed connection', (text) => {
  const notice = { sessionUpdate: 'agent_thought_chunk', content: { text } };
  expect(
    engine.acp.createReader({ prompt: 'Hi', cwd: '/work', access: { mode: 'read-only' } }).update(notice, []),
  ).toMatchObject([{ type: 'retry', cause: 'connection' }]);
});
