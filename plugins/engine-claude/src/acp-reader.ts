import type { AcpReader, EngineEvent, EngineRequest } from '@atris/core';
import { createReader } from './reader.ts';
import { createToolLog } from './tool-log.ts';

/** The agent passes on Claude Code's own messages, which tell more than the protocol does, such as each retry. */
export function createAcpReader(request: EngineRequest): AcpReader {
  const tools = createToolLog();
  const reader = createReader(request, tools);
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
    actionsOf(call) {
      // The runner reports what it refuses, so Claude Code's own report of this call must not count again.
      tools.deny((call as { toolCallId: string }).toolCallId, '');
      return undefined;
    },
    error: () => failure && [failure],
  };
}
