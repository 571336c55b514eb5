import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createSandbox, startModelServer } from '@atris/testkit';
import { onTestFinished } from 'vitest';
import { runEngine } from '../../../packages/runner/dist/index.js';
import { createFastEngine } from '../src/index.ts';

export const EDIT = { mode: 'edit', commands: [] };
export const UNRESTRICTED = { mode: 'unrestricted' };

export function project(files = { 'a.txt': 'one\ntwo\nthree\n' }) {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.dispose());
  const { dir } = sandbox.repository(files);

  async function runAt(
    url,
    { access = { mode: 'read-only' }, model, config, env, bounds, engine, signal, cwd = dir } = {},
  ) {
    const events = [];
    const result = await runEngine({
      engine: engine ?? createFastEngine(bounds),
      binary: null,
      config: { endpoint: `${url}/v1`, model: 'small', ...config },
      request: { prompt: 'The task', cwd, access, model },
      env: { ...sandbox.env, ...env },
      scratchDir: sandbox.home,
      limits: { totalMs: 50_000, stallMs: 50_000 },
      signal,
      onEvent: (event) => void events.push(event),
    });
    return { ...result, events };
  }

  async function run(script, options) {
    const server = await startModelServer(script);
    onTestFinished(() => server.close());
    const result = await runAt(server.url, options);
    return { ...result, requests: server.requests, results: server.requests.at(-1)?.toolResults };
  }

  return { sandbox, dir, run, runAt };
}

/** Answers the nth request with the nth handler, for what the scripted server cannot say. */
export async function serve(...handlers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request).catch(() => undefined) });
    (handlers[requests.length - 1] ?? handlers.at(-1))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}

export const delta = (fields, finish_reason = null) => ({ choices: [{ delta: fields, finish_reason }] });
export const callOf = (name, text, index = 0) => ({ index, id: `c${index}`, function: { name, arguments: text } });
export const sse = (...chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
export const stream =
  (...chunks) =>
  (response) =>
    response.end(sse(...chunks));
export const use = (tool, input) => ({ tool, input });
