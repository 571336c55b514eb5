import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EngineConfig, EngineEvent, EngineHost, Environment } from '@atris/core';
import { runSubject } from './supervised-runs.ts';
import type { Checks, Subject } from './types.ts';

const START_PATIENCE_MS = 2000;
const ABORT_PATIENCE_MS = 5000;

export const inProcessChecks: Checks<Subject> = {
  *'set-up'(subject) {
    const { engine, options, sandbox } = subject;
    if (options.setUp && !engine.inProcess?.missing({}, sandbox.env))
      yield 'With nothing set up, `missing` does not say what the user must do.';
    const { config, env } = setUpFor(subject, 'http://127.0.0.1:9');
    const stillMissing = engine.inProcess?.missing(config, env);
    if (stillMissing) yield `The \`setUp\` option must give what the engine needs, but it says: ${stillMissing}`;
  },

  async *'refusing-endpoint'(subject) {
    if (!subject.options.setUp) return;
    const refuse: RequestListener = (_request, response) =>
      response.writeHead(400, { 'content-type': 'application/json' }).end('{"error":{"message":"Bad request"}}');
    const { status, text } = await withEndpoint(refuse, (url) => runSubject(subject, setUpFor(subject, url)));
    if (status === 'ok') yield 'A run whose endpoint refuses every call ends as ok.';
    if (text) yield `An endpoint's refusal comes out as an answer: ${JSON.stringify(text)}.`;
  },

  // Not through the runner, which walks away from an engine that ignores the signal and so would hide it.
  async *abort(subject) {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const ended = await withEndpoint(abort, async (url) => {
      const host: EngineHost = {
        ...setUpFor(subject, url),
        signal: controller.signal,
        tools: [],
        authorize: async () => false,
        denialOf: async () => ({ by: 'access', reason: 'Nothing is allowed here.' }),
        exec: async () => ({ exitCode: null, stdout: '', stderr: '' }),
      };
      const giveUp = new AbortController();
      const run = drain(subject.engine.inProcess?.run(subject.request, host) ?? [], giveUp.signal);
      // The endpoint aborts the run as soon as it is called. An engine may never call it.
      const timer = setTimeout(abort, START_PATIENCE_MS);
      try {
        const overdue = sleep(START_PATIENCE_MS + ABORT_PATIENCE_MS, false, { signal: giveUp.signal });
        return await Promise.race([run.then(() => true), overdue]);
      } finally {
        clearTimeout(timer);
        giveUp.abort();
      }
    });
    if (!ended) yield 'The run goes on after `host.signal` aborts.';
  },
};

function setUpFor({ options, sandbox }: Subject, endpoint: string): { config: EngineConfig; env: Environment } {
  const { config = {}, env } = options.setUp?.(endpoint) ?? {};
  return { config, env: { ...sandbox.env, ...env } };
}

async function drain(events: AsyncIterable<EngineEvent> | EngineEvent[], giveUp: AbortSignal): Promise<void> {
  try {
    for await (const _event of events) if (giveUp.aborted) return;
  } catch {
    // Throwing is one way to end.
  }
}

async function withEndpoint<Result>(listener: RequestListener, use: (url: string) => Promise<Result>): Promise<Result> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
