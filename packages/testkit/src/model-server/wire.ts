import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';

/** What every answer claims to have used. */
export const INPUT_TOKENS = 100;
export const OUTPUT_TOKENS = 20;
export const TOTAL_TOKENS = INPUT_TOKENS + OUTPUT_TOKENS;

export interface JsonSchema {
  type?: string;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
}

export interface Tool {
  name: string;
  schema?: JsonSchema;
  /** Takes free text in place of JSON. */
  custom?: boolean;
  namespace?: string;
}

/** Each tool result is a message of its own, with the role `tool`. */
export interface Message {
  role: string;
  text: string;
}

/** A request for a model's answer, whichever format it came in. */
export interface ModelCall {
  model: string;
  effort?: string | number;
  stream?: boolean;
  system: string;
  /** The shape that the answer is asked to have. */
  schema?: JsonSchema;
  tools: Tool[];
  messages: Message[];
}

/** Why a text ended before the model had finished: at its output limit, or stopped by the vendor's filter. */
export type Cut = 'length' | 'filter';

export type Reply = { text: string; cut?: Cut } | { tool: Tool; input: unknown };

/** One vendor's format. */
export interface Protocol<Body = unknown> {
  name: 'anthropic' | 'responses' | 'chat' | 'gemini';
  path: RegExp;
  parse(body: Body, path: string): ModelCall;
  send(response: ServerResponse, reply: Reply, call: Pick<ModelCall, 'model' | 'stream'>): void;
  errorBody(status: number, message: string): object;
}

export type Content = string | readonly { text?: string }[] | null | undefined;

export function textOf(content: Content): string {
  if (typeof content === 'string') return content;
  return (content ?? []).flatMap(({ text }) => text || []).join('\n');
}

export function systemText(messages: readonly Message[]): string {
  return textOf(messages.filter(({ role }) => role === 'system' || role === 'developer'));
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(8).toString('hex')}`;
}

export function unixTime(): number {
  return Math.floor(Date.now() / 1000);
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify(body));
}

export function sendEvents(response: ServerResponse, events: readonly object[], trailer = ''): void {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
  for (const event of events) {
    if ('type' in event) response.write(`event: ${event.type}\n`);
    response.write(`data: ${JSON.stringify(event)}\n\n`);
  }
  response.end(trailer);
}
