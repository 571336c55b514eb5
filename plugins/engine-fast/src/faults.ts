import { causeOfError, causeOfHttpStatus, type FailureStatus, type RetryCause } from '@atris/core';
import { APICallError } from 'ai';
import { Silence } from './model.ts';
import { KEY_VARIABLE } from './settings.ts';

const DETAIL_LIMIT = 500;
const TOO_LONG =
  /context.(?:length|size|window)|maximum context|(?:prompt|input) is too long|too many (?:input )?tokens|exceeds the maximum number of tokens/i;
const NO_TOOLS =
  /(?:not support|unsupported|unrecognized|unknown (?:field|param)|no endpoints found that support).{0,40}\b(?:tool|function)|\b(?:tool|function).{0,40}(?:not supported|unsupported|not enabled|not permitted|requires --)/i;
const BROKEN_STREAM = /terminated|other side closed|without a finish reason/i;

/** Ends the run with this status. */
export class Stop extends Error {
  readonly status: FailureStatus;

  constructor(message: string, status: FailureStatus = 'failed') {
    super(message);
    this.status = status;
  }
}

export interface Fault {
  kind: RetryCause | 'silence' | 'too-long' | 'other';
  message: string;
  retryAfterMs?: number;
}

/** Why a call of the model failed. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Silence) return { kind: 'silence', message: error.message };
  const call = APICallError.isInstance(error) ? error : undefined;
  const status = call?.statusCode !== undefined && call.statusCode >= 400 ? call.statusCode : undefined;
  const detail = (status && !call?.data && call?.responseBody) || describe(error);
  const said = detail.replace(/\s+/g, ' ').trim().slice(0, DETAIL_LIMIT);
  const message = status ? `The endpoint answered HTTP ${status}: ${said}` : `The call of the model failed: ${said}`;
  const cause = status
    ? causeOfHttpStatus(status)
    : call || BROKEN_STREAM.test(said)
      ? 'connection'
      : causeOfError(said);

  if (cause === 'auth') {
    return {
      kind: cause,
      message: `${message.replace(/\.?$/, '.')} The key comes from ${KEY_VARIABLE} or engines.fast.apiKeyEnv.`,
    };
  }
  if (cause !== 'quota') {
    // llama.cpp has reported both of these as a 500.
    if (status === 413 || TOO_LONG.test(`${said} ${call?.responseBody ?? ''}`)) return { kind: 'too-long', message };
    if (NO_TOOLS.test(said)) {
      const advice =
        'Fast does not run without tools: choose a model that can call them, or enable them in the server.';
      return { kind: 'other', message: `The server rejects tools. ${advice} ${message}` };
    }
  }
  const retryAfterMs = Number(call?.responseHeaders?.['retry-after']) * 1000 || undefined;
  return { kind: cause ?? 'other', message, retryAfterMs };
}

/** An error inside a stream is a plain object, and a network error keeps its reason in `cause`. */
function describe(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message, code, cause } = error as { message?: unknown; code?: unknown; cause?: unknown };
  const own = String(message || code || JSON.stringify(error));
  const reason = cause ? describe(cause) : '';
  return own.includes(reason) ? own : `${own}: ${reason}`;
}
