import { type EngineEvent, failure } from '@atris/core';

/** Cursor's `[resource_exhausted]` is often a short dip in capacity, so it must not bench the account as spent. */
export function failureOf(message: string): EngineEvent {
  const isOutage = /RetriableError:.*(?:\[(?:unavailable|canceled|resource_exhausted)\]|Connection stalled)/.test(
    message,
  );
  if (isOutage && !/usage limit|out of usage/i.test(message)) return failure(message, 'server');
  // The list of models that follows could hold any word.
  if (message.includes('Cannot use this model')) return { type: 'failed', status: 'failed', message };
  return failure(message);
}
