import { type EngineEvent, type EngineRequest, failure, type OutputReader } from '@atris/core';
import type { Item, Line, TokenCounts, ToolItem } from './lines.ts';
import { causeOf, readError, readRefusal, readWarning } from './notices.ts';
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
    stderr: (line) => [...readRefusal(line), ...readLaneConflict(line)],
  };
}

function isTool(item: Item): item is ToolItem {
  return TOOL_TYPES.includes(item.type);
}

/** Two ways in which the ACP lane can keep the CLI from resuming a conversation. */
function readLaneConflict(line: string): EngineEvent[] {
  const failed = (message: string): EngineEvent[] => [{ type: 'failed', status: 'failed', message }];
  if (!line.startsWith('Error: thread/resume')) return [];
  if (line.includes('already has an active writer'))
    return failed('Another Codex process holds this conversation. Use --lane acp, or run `atris warm stop` first.');
  if (line.includes('is missing an ordinal'))
    return failed("Codex cannot continue a conversation that Zed's codex-acp added to. Use --lane acp, or --new.");
  return [];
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
