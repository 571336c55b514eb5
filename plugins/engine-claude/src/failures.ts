import {
  causeOfError,
  causeOfHttpStatus,
  type EngineEvent,
  failure,
  type RetryCause,
  statusOfCause,
} from '@atris/core';
import type { ResultLine, RetryNotice } from './lines.ts';

const CAUSES: Record<string, RetryCause> = {
  authentication_failed: 'auth',
  billing_error: 'quota',
  rate_limit: 'quota',
};

/** Claude sits out a rate limit's Retry-After in silence, so no second notice would come to end the run. */
const LONGEST_RATE_LIMIT_WAIT_MS = 8000;

export function retryOf({ error_status: status, error, retry_delay_ms: delayMs }: RetryNotice): EngineEvent {
  if (status === null) return { type: 'retry', cause: 'connection', message: 'Cannot connect to the model API.' };
  const cause = causeOfHttpStatus(status) ?? 'server';
  const message = `The model API answered with status ${status} (${error}).`;
  if (cause !== 'quota' || delayMs <= LONGEST_RATE_LIMIT_WAIT_MS) return { type: 'retry', cause, message };
  return failure(`${message} Try again in ${Math.ceil(delayMs / 1000)} s.`, cause);
}

/** `apiError` is the `error` of the last assistant line. It comes first, since spent credit is a plain 400. */
export function failureOf(result: ResultLine, apiError = ''): EngineEvent {
  const message = result.errors?.join('\n') || result.result || `Claude Code stopped: ${result.subtype}.`;
  const cause = CAUSES[apiError] ?? causeOfHttpStatus(result.api_error_status ?? 0) ?? causeOfError(message);
  return { type: 'failed', status: statusOfCause(cause), message };
}
