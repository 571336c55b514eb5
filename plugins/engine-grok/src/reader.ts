import { stripVTControlCharacters } from 'node:util';
import {
  causeOfError,
  causeOfHttpStatus,
  type EngineEvent,
  failure,
  type OutputReader,
  type Refusal,
  type RetryCause,
} from '@atris/core';

interface Tokens {
  /** Uncached input only. */
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
}

interface ToolCall {
  type: 'tool_call';
  toolCallId: string;
  toolName: string;
  rawInput?: Partial<Record<'command' | 'file_path' | 'target_file' | 'target_directory' | 'pattern', string>>;
}

interface ToolUpdate {
  type: 'tool_call_update';
  toolCallId: string;
  status: string | null;
  content?: { content?: { text?: string } }[];
  rawOutput?: { exit_code?: number } | null;
}

interface End {
  type: 'end';
  stopReason: string;
  sessionId: string;
  usage?: Tokens;
  total_cost_usd?: number;
  modelUsage?: Record<string, { inputTokens: number; cacheReadInputTokens?: number }>;
}

type Line =
  | ToolCall
  | ToolUpdate
  | End
  | { type: 'text'; data: string }
  | { type: 'thought' }
  | { type: 'usage'; usage: Tokens }
  | { type: 'error'; message: string };

const REFUSED = /^Hook denied|^User cancelled the execution|Denied by permission policy|Tool not found: /;

export function createReader(): OutputReader {
  const calls = new Map<string, Refusal>();
  const responses: Tokens[] = [];
  let lastRefusal: Refusal | undefined;
  let loggedCause: RetryCause | undefined;
  let error: string | undefined;

  function startTool({ toolCallId: id, toolName: name, rawInput: input }: ToolCall): EngineEvent[] {
    calls.set(id, { tool: name, command: input?.command });
    const detail =
      input?.command ?? input?.file_path ?? input?.target_file ?? input?.pattern ?? input?.target_directory;
    return [{ type: 'tool-start', id, name, detail }];
  }

  function endTool({ toolCallId: id, status, content, rawOutput }: ToolUpdate): EngineEvent[] {
    const call = calls.get(id);
    if (!call || (status !== 'completed' && status !== 'failed')) return [];
    calls.delete(id);
    const end: EngineEvent = { type: 'tool-end', id, ok: status === 'completed' && !rawOutput?.exit_code };
    if (status === 'completed' || !REFUSED.test(content?.[0]?.content?.text ?? '')) return [end];
    lastRefusal = call;
    return [end, { type: 'denied', ...call }];
  }

  function verdict({ stopReason }: End): EngineEvent {
    if (stopReason === 'end_turn') return { type: 'finished' };
    if (stopReason === 'cancelled' && lastRefusal) {
      const message = `Grok ended its turn when ${lastRefusal.command ?? lastRefusal.tool} was refused.`;
      return { type: 'failed', status: 'denied', message };
    }
    return { type: 'failed', status: 'failed', message: `Grok stopped early: ${stopReason}.` };
  }

  // The error holds the provider's words and often no status, so the status in the log comes first.
  const failed = (message: string): EngineEvent => failure(message, loggedCause ?? causeOfError(message));

  return {
    json(object) {
      const line = object as Line;
      switch (line.type) {
        case 'text':
          return [{ type: 'text', text: line.data }];
        case 'thought':
          return [{ type: 'activity' }];
        case 'tool_call':
          return startTool(line);
        case 'tool_call_update':
          return endTool(line);
        case 'usage':
          loggedCause = undefined;
          responses.push(line.usage);
          return [usageOf(responses)];
        case 'end':
          return [{ type: 'session', id: line.sessionId }, ...totalsOf(line), verdict(line)];
        case 'error':
          error = unwrap(line.message);
          return [failed(error)];
        default:
          return [];
      }
    },

    stderr(line) {
      const logged = /API error status=(\d{3}).*? error_message=(.*?)(?: body_preview=|$)/;
      const [, status, message] = logged.exec(stripVTControlCharacters(line)) ?? [];
      if (!status) return [];
      loggedCause = causeOfHttpStatus(Number(status));
      return loggedCause && !error
        ? [{ type: 'retry', cause: loggedCause, message: `HTTP ${status}: ${message}` }]
        : [];
    },

    // The two streams race, so the status may have arrived after the error.
    end: () => (error ? [failed(error)] : []),
  };
}

function totalsOf({ usage, total_cost_usd, modelUsage = {} }: End): EngineEvent[] {
  // Subagents may use other models. The conversation is the one that read the most.
  const [main] = Object.entries(modelUsage)
    .map(([id, used]) => ({ id, read: used.inputTokens + (used.cacheReadInputTokens ?? 0) }))
    .sort((a, b) => b.read - a.read);
  return [
    ...(main ? [{ type: 'model', id: main.id } as const] : []),
    ...(usage ? [usageOf([usage], total_cost_usd)] : []),
  ];
}

function usageOf(responses: readonly Tokens[], costUsd: number | null = null): EngineEvent {
  const sum = (key: keyof Tokens): number => responses.reduce((total, tokens) => total + (tokens[key] ?? 0), 0);
  const cachedInputTokens = sum('cache_read_input_tokens');
  const inputTokens = sum('input_tokens') + cachedInputTokens + sum('cache_creation_input_tokens');
  return { type: 'usage', usage: { inputTokens, cachedInputTokens, outputTokens: sum('output_tokens'), costUsd } };
}

/** Grok quotes the cause inside "Internal error", with a table of its own settings after it. */
function unwrap(message: string): string {
  return /^Internal error: "(.+?)(?:\\n\\n|"$)/.exec(message)?.[1] ?? message;
}
