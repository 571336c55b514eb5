import type { AcpReader, EngineEvent, EngineRequest } from '@atris/core';
import { createReader } from './reader.ts';

/** The agent passes on Claude Code's own messages, which tell more than the protocol does, such as each retry. */
export function createAcpReader(request: EngineRequest): AcpReader {
  const reader = createReader(request);
  let hasMessages = false;
  let hasUsage = false;
  let failure: EngineEvent | undefined;

  /** The runner names the session, and the turn ends only when the agent answers the prompt. */
  function pass(event: EngineEvent): EngineEvent[] {
    hasUsage ||= event.type === 'usage';
    if (event.type !== 'finished' && event.type !== 'failed') return event.type === 'session' ? [] : [event];
    failure = event.type === 'failed' ? event : undefined;
    return [];
  }

  return {
    extension(method, params) {
      if (method !== '_claude/sdkMessage') return undefined;
      hasMessages = true;
      return reader.json?.((params as { message: object }).message).flatMap(pass);
    },
    update: () => (hasMessages ? [] : undefined),
    result(_response, standard) {
      const rest = standard.filter(({ type }) => type !== 'model' && !(type === 'usage' && hasUsage));
      return failure ? [...rest.slice(0, -1), failure] : rest;
    },
    error: () => failure && [failure],
  };
}
