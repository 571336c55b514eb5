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
  /** Cached input included. */
  input_tokens: number;
  output_tokens: number;
  cached: number;
}

interface ToolUse {
  type: 'tool_use';
  tool_id: string;
  tool_name: string;
  parameters?: Partial<Record<'command' | 'file_path' | 'pattern' | 'dir_path', string>>;
}

interface ToolResult {
  type: 'tool_result';
  tool_id: string;
  /** "success" even for a command that exited with an error. */
  status: string;
  error?: { type: string; message: string };
}

interface Result {
  type: 'result';
  status: string;
  error?: { message: string };
  stats?: Tokens & { models?: Record<string, Tokens | null> };
}

type Line =
  | ToolUse
  | ToolResult
  | Result
  | { type: 'init'; session_id: string }
  | { type: 'message'; role: string; content: string }
  | { type: 'error'; severity: string; message: string };

const REFUSALS = ['tool_not_registered', 'policy_violation', 'path_not_in_workspace'];
const NOT_LOGGED_IN_EXIT = 41;

export function createReader(): OutputReader {
  const calls = new Map<string, Refusal>();
  let lastError: string | undefined;
  let failedWith: string | undefined;
  let loggedCause: RetryCause | undefined;

  function startTool({ tool_id: id, tool_name: name, parameters: input }: ToolUse): EngineEvent[] {
    calls.set(id, { tool: name, command: input?.command });
    const detail = input?.command ?? input?.file_path ?? input?.pattern ?? input?.dir_path;
    return [{ type: 'tool-start', id, name, detail }];
  }

  function endTool({ tool_id: id, status, error }: ToolResult): EngineEvent[] {
    const call = calls.get(id);
    calls.delete(id);
    const end: EngineEvent = { type: 'tool-end', id, ok: status === 'success' };
    const isRefused = error && (REFUSALS.includes(error.type) || isRefusal(error.message));
    return call && isRefused ? [end, { type: 'denied', ...call }] : [end];
  }

  function verdict({ status, error }: Result): EngineEvent {
    if (status === 'success') return { type: 'finished' };
    const message = error?.message ?? lastError ?? 'Gemini CLI reported an error and gave no reason.';
    failedWith = /^\[API Error: (.*)\]/s.exec(message)?.[1] ?? message;
    return failed(failedWith);
  }

  const failed = (message: string): EngineEvent => failure(message, loggedCause ?? causeOfError(message));

  return {
    json(object) {
      const line = object as Line;
      switch (line.type) {
        case 'init':
          return [{ type: 'session', id: line.session_id }];
        case 'message':
          return line.role === 'assistant' ? [{ type: 'text', text: line.content }] : [];
        case 'tool_use':
          return startTool(line);
        case 'tool_result':
          return endTool(line);
        case 'error':
          lastError = line.message;
          return [{ type: 'notice', message: line.message }];
        case 'result':
          return [...totalsOf(line), verdict(line)];
        default:
          return [];
      }
    },

    stderr(line) {
      // The result has the provider's words, and only this line has the status.
      const report = /^Error when talking to Gemini API.*?\.json (.*)/.exec(line)?.[1];
      if (report) loggedCause = causeOf(report);
      return /^Attempt \d+ failed.*Retrying/.test(line) ? [retryOf(line)] : [];
    },

    end({ exitCode, stderr }) {
      if (exitCode === NOT_LOGGED_IN_EXIT) return [failure(stderr.trim().split('\n').slice(-3).join('\n'), 'auth')];
      // The two streams race, so the status may have arrived after the result.
      return failedWith ? [failed(failedWith)] : [];
    },
  };
}

export function isRefusal(toolError: string): boolean {
  return /Path not in workspace|requires user confirmation|denied by policy/.test(toolError);
}

export function retryOf(line: string): EngineEvent {
  // The CLI waits for a time that the server names only when it is rate-limited.
  const fallback = /Retrying after \d+ms/.test(line) ? 'quota' : 'server';
  return { type: 'retry', cause: causeOf(line) ?? fallback, message: line };
}

export function causeOf(logLine: string): RetryCause | undefined {
  const status = /(?:with status |"code": ?)(\d{3})\b/.exec(logLine)?.[1];
  return causeOfHttpStatus(Number(status)) ?? causeOfError(logLine);
}

function totalsOf({ stats }: Result): EngineEvent[] {
  // A run that got no answer still lists the model it asked for, with zeros.
  if (!stats?.input_tokens) return [];
  const { input_tokens: inputTokens, cached: cachedInputTokens, output_tokens: outputTokens } = stats;
  // Routing and other chores use models too. The conversation is the one that read the most, and follows the routing.
  const main = Object.entries(stats.models ?? {})
    .sort(([, a], [, b]) => (a?.input_tokens ?? 0) - (b?.input_tokens ?? 0))
    .at(-1);
  return [
    ...(main ? [{ type: 'model', id: main[0] } as const] : []),
    { type: 'usage', usage: { inputTokens, cachedInputTokens, outputTokens, costUsd: null } },
  ];
}
