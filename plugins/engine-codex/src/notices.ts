import { causeOfError, type EngineEvent, type RetryCause } from '@atris/core';

// In the words of the CLI, of the current ACP agent, and of Zed's.
const REROUTED = /^(?:model rerouted: \S+ ->|Model rerouted from \S+ to|Your account was flagged .* routed to) (\S+)/;

/** Codex names the model that answered only when it is not the one requested. */
export function readWarning(message: string): EngineEvent[] {
  const id = REROUTED.exec(message)?.[1];
  const notice: EngineEvent = { type: 'notice', message };
  return id ? [{ type: 'model', id }, notice] : [notice];
}

export function readError(message: string): EngineEvent[] {
  if (!message.startsWith('Reconnecting')) return [];
  const cause = causeOf(message);
  // Where a proxy blocks only WebSockets, Codex goes on over HTTPS after five tries. That is no outage.
  const mayFallBack = cause !== 'auth' && cause !== 'quota' && /url: wss?:|WebSocket protocol error/.test(message);
  return [cause && !mayFallBack ? { type: 'retry', cause, message } : { type: 'notice', message }];
}

export function causeOf(message: string): RetryCause | undefined {
  // These are Codex's words for a 500 and a 503, with no status in them.
  if (/experiencing high demand|model is at capacity/.test(message)) return 'server';
  if (message.startsWith('Missing environment variable')) return 'auth';
  return causeOfError(message);
}

/** A refused patch leaves a trace on stderr only. */
export function readRefusal(line: string): EngineEvent[] {
  return / ERROR .*\berror=patch rejected/.test(line) ? [{ type: 'denied', tool: 'apply_patch' }] : [];
}
