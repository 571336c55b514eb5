import { expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../src/index.ts';

const messages = [{ role: 'user', content: 'hi' }];

async function serve(script) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  const post = (path, body) => fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) });
  return { ...server, post };
}

test.each([
  ['anthropic', '/v1/messages?beta=true', { model: 'm', messages }, { content: [{ text: 'OK' }] }],
  ['responses', '/v1/responses', { model: 'm', input: 'hi' }, { output: [{ content: [{ text: 'OK' }] }] }],
  ['chat', '/v1/chat/completions', { model: 'm', messages }, { choices: [{ message: { content: 'OK' } }] }],
  [
    'gemini',
    '/v1beta/models/m:generateContent',
    { contents: [{ parts: [{ text: 'hi' }] }] },
    { candidates: [{ content: { parts: [{ text: 'OK' }] } }] },
  ],
])('answers and logs a call in the %s format', async (api, path, body, answer) => {
  const { post, requests } = await serve([{ text: 'OK' }]);
  expect(await (await post(path, body)).json()).toMatchObject(answer);
  expect(requests).toMatchObject([{ kind: 'main', api, model: 'm', prompt: 'hi' }]);
});

test('calls a tool that the agent has withheld', async () => {
  const { post } = await serve([{ shell: 'ls' }]);
  const response = await post('/v1/messages', { model: 'm', messages, tools: [{ name: 'Read' }] });
  expect(await response.json()).toMatchObject({ content: [{ name: 'Bash', input: { command: 'ls' } }] });
});

test('closes while a request hangs', async () => {
  const { post, requests, close } = await serve([{ hang: true }]);
  const hanging = expect(post('/v1/messages', { model: 'm', messages })).rejects.toThrow();
  await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(1);
  await close();
  await hanging;
});
