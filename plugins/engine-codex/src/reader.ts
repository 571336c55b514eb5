import {
  causeOfError,
  type EngineEvent,
  type EngineRequest,
  failure,
  type OutputReader,
  type RetryCause,
} from '@atris/core';
import type { Item, Line, TokenCounts, ToolItem } from './lines.ts';
import { toolEnd, toolStart } from './tools.ts';

const TOOL_TYPES = ['command_execution', 'file_change', 'mcp_tool_call', 'web_search', 'collab_tool_call'];

export function createReader({ resume }: EngineRequest): OutputReader {
  let hasSpoken = false;
  let lostSession = false;

  function readThread(id: string): EngineEvent[] {
    // Given an id that is no UUID, Codex starts a new thread and does not say so.
    lostSession = resume !== undefined && id !== resume.toLowerCase();
    if (!lostSession) return [{ type: 'session', id }];
    return [{ type: 'failed', status: 'failed', message: `Codex has no session with the id "${resume}".` }];
  }

  function readItem(item: Item): EngineEvent[] {
    if (isTool(item)) return toolEnd(item);
    if (item.type === 'error') return readWarning(item.message);
    if (item.type !== 'agent_message' || !item.text) return [{ type: 'activity' }];
    const text: EngineEvent = hasSpoken
      ? { type: 'text', text: item.text, newMessage: true }
      : { type: 'text', text: item.text };
    hasSpoken = true;
    return [text];
  }

  function read(line: Line): EngineEvent[] {
    switch (line.type) {
      case 'thread.started':
        return readThread(line.thread_id);
      case 'item.started':
        return isTool(line.item) ? toolStart(line.item) : [];
      case 'item.completed':
        return readItem(line.item);
      case 'error':
        return readError(line.message);
      case 'turn.failed':
        return [failure(line.error.message, causeOf(line.error.message))];
      case 'turn.completed':
        // A resumed thread's counts include its earlier turns, so this run's share is unknown.
        return [...(resume ? [] : readUsage(line.usage)), { type: 'finished' }];
      default:
        return [];
    }
  }

  return {
    json: (line) => (lostSession ? [] : read(line as Line)),
    // A refused patch leaves no trace on stdout.
    stderr: (line) => (/ ERROR .*\berror=patch rejected/.test(line) ? [{ type: 'denied', tool: 'apply_patch' }] : []),
  };
}

function isTool(item: Item): item is ToolItem {
  return TOOL_TYPES.includes(item.type);
}

/** Codex names the model that answered only when it is not the one requested. */
function readWarning(message: string): EngineEvent[] {
  const id = /^model rerouted: \S+ -> (\S+)/.exec(message)?.[1];
  const notice: EngineEvent = { type: 'notice', message };
  return id ? [{ type: 'model', id }, notice] : [notice];
}

function readError(message: string): EngineEvent[] {
  if (!message.startsWith('Reconnecting')) return [];
  const cause = causeOf(message);
  // Where a proxy blocks only WebSockets, Codex goes on over HTTPS after five tries. That is no outage.
  const mayFallBack = cause !== 'auth' && cause !== 'quota' && /url: wss?:|WebSocket protocol error/.test(message);
  return [cause && !mayFallBack ? { type: 'retry', cause, message } : { type: 'notice', message }];
}

function causeOf(message: string): RetryCause | undefined {
  // These are Codex's words for a 500 and a 503, with no status in them.
  if (/experiencing high demand|model is at capacity/.test(message)) return 'server';
  if (message.startsWith('Missing environment variable')) return 'auth';
  return causeOfError(message);
}

function readUsage(counts: TokenCounts | undefined): EngineEvent[] {
  // Codex prints zeros for a provider that reports nothing.
  if (!counts?.input_tokens) return [];
  const {
    input_tokens: inputTokens,
    cached_input_tokens: cachedInputTokens = null,
    output_tokens: outputTokens,
  } = counts;
  return [{ type: 'usage', usage: { inputTokens, cachedInputTokens, outputTokens, costUsd: null } }];
}
