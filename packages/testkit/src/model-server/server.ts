import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@atris/core';
import { anthropic } from './anthropic.ts';
import { chat } from './chat.ts';
import { vendorError } from './errors.ts';
import { gemini } from './gemini.ts';
import { responses } from './responses.ts';
import { createMatcher, type Script, type ScriptMatcher, type Step } from './script.ts';
import { toolCallFor } from './tools.ts';
import { readTurn, sideStep } from './turn.ts';
import { INPUT_TOKENS, type ModelCall, type Protocol, sendJson } from './wire.ts';

/** One call of a model. Token counts, model lists and health probes are answered but not logged. */
export interface LoggedRequest {
  /** `main` is the real conversation, and `side` the agent's housekeeping, such as asking for a title. */
  kind: 'main' | 'side';
  api: Protocol['name'];
  model: string;
  effort?: string | number;
  /** The latest prompt, how many the conversation holds, and the tool results since the latest. */
  prompt: string;
  prompts: number;
  toolResults: string[];
  /** The names of the tools on offer. */
  tools: string[];
  /** How the server answered. */
  step: Step;
  headers: IncomingHttpHeaders;
  /** The JSON text as it arrived. */
  body: string;
}

export interface ModelServer {
  url: string;
  requests: LoggedRequest[];
  close(): Promise<void>;
}

const PROTOCOLS: readonly Protocol[] = [anthropic, responses, chat, gemini];
const GROK_MODELS = ['grok-4.6', 'grok-4.5'];

/** A scripted stand-in for the vendors' model APIs. It lives in this process, so start its clients asynchronously. */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const matcher = createMatcher(script);
  const requests: LoggedRequest[] = [];

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? '').replace(/\?.*/, '');
    const body = await readText(request);
    const protocol = request.method === 'POST' && PROTOCOLS.find((candidate) => candidate.path.test(path));
    if (!protocol) return answerOther(response, path, matcher);

    const call = protocol.parse(JSON.parse(body), path);
    const turn = readTurn(call.messages);
    const side = sideStep(call, turn);
    const step = side ?? matcher.nextStep(call.model, turn);
    requests.push({
      kind: side ? 'side' : 'main',
      api: protocol.name,
      model: call.model,
      effort: call.effort,
      prompt: turn.prompt,
      prompts: turn.prompts,
      toolResults: turn.toolResults,
      tools: call.tools.map((tool) => tool.name),
      step,
      headers: request.headers,
      body,
    });
    if (step.delayMs) await sleep(step.delayMs, undefined, { ref: false });
    play(step, protocol, call, response);
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: `model-server: ${messageOf(error)}` } });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function play(step: Step, protocol: Protocol, call: ModelCall, response: ServerResponse): void {
  if ('hang' in step) return;
  if ('drop' in step) {
    response.destroy();
  } else if ('status' in step) {
    if (step.retryAfter !== undefined) response.setHeader('retry-after', step.retryAfter);
    const message = step.message ?? vendorError(step.status).message.replace('MODEL', call.model);
    sendJson(response, step.status, step.body ?? protocol.errorBody(step.status, message));
  } else {
    const reply = 'text' in step ? { text: step.text, cut: step.cut } : toolCallFor(step, call.tools);
    protocol.send(response, reply, { model: step.servedBy ?? call.model, stream: call.stream });
  }
}

function answerOther(response: ServerResponse, path: string, { modelNames }: ScriptMatcher): void {
  if (/count_?tokens/i.test(path)) {
    sendJson(response, 200, { input_tokens: INPUT_TOKENS, totalTokens: INPUT_TOKENS });
  } else if (path.endsWith('/models')) {
    const data = grokMenu(modelNames).map((id) => ({ id, object: 'model', created: 0, owned_by: 'lab' }));
    sendJson(response, 200, { object: 'list', data });
  } else {
    sendJson(response, 404, { error: { message: `No such route: ${path}` } });
  }
}

// Only Grok asks for a model list. An empty one leaves its own menu in place; otherwise the first is its default.
function grokMenu(modelNames: readonly string[]): string[] {
  const extra = modelNames.filter((name) => name.startsWith('grok') && !GROK_MODELS.includes(name));
  return extra.length > 0 ? [...GROK_MODELS, ...extra] : [];
}
