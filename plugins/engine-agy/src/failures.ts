import { causeOfError, causeOfHttpStatus, type EngineEvent, failure } from '@atris/core';

interface AgyError {
  status?: string;
  error_code?: number | string;
  short_error?: string;
}

const ERROR_PREFIX = 'AGY_ERROR:';

export function failureOf(message: string, httpStatus = 0): EngineEvent {
  const outage = /\bUNAVAILABLE\b/.test(message) ? 'server' : undefined;
  return failure(message, causeOfError(message) ?? causeOfHttpStatus(httpStatus) ?? outage);
}

/** The failure that a line of stderr announces, if it does. */
export function failureInLine(line: string): EngineEvent | undefined {
  // agy would wait a minute for a sign-in that cannot come.
  if (line.startsWith('Authentication required')) return failure('agy is not signed in.', 'auth');
  if (!line.startsWith(ERROR_PREFIX)) return undefined;
  // `retryable` is no guide: a quota that is spent for hours has it too.
  const { status, error_code: code, short_error: text }: AgyError = JSON.parse(line.slice(ERROR_PREFIX.length));
  return failureOf([status, text].filter(Boolean).join(': ') || line, Number(code));
}
