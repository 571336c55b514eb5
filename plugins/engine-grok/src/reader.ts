import { stripVTControlCharacters } from 'node:util';
import {
  causeOfError,
  causeOfHttpStatus,
  type EngineEvent,
  failure,
  type OutputReader,
  type RetryCause,
} from '@atris/core';
import { type ToolCall, ToolCalls, type ToolUpdate } from './tool-calls.ts';
import { type ModelUsage, modelOf, type Tokens, usageOf } from './usage.ts';

interface End {
  type: 'end';
  stopReason: string;
  sessionId: string;
  usage?: Tokens;
  total_cost_usd?: number;
  modelUsage?: ModelUsage;
}

type Line =
  | ({ type: 'tool_call'; toolName: string } & ToolCall)
  | ({ type: 'tool_call_update' } & ToolUpdate)
  | End
  | { type: 'text'; data: string }
  | { type: 'thought' }
  | { type: 'usage'; usage: Tokens }
  | { type: 'error'; message: string };

export function createReader(): OutputReader {
  const calls = new ToolCalls();
  const responses: Tokens[] = [];
  let loggedCause: RetryCause | undefined;
  let error: string | undefined;

  function verdict({ stopReason }: End): EngineEvent {
    if (stopReason === 'end_turn') return { type: 'finished' };
    const { lastRefusal } = calls;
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
          return calls.start(line.toolName, line);
        case 'tool_call_update':
          return calls.update(line);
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

function totalsOf({ usage, total_cost_usd, modelUsage }: End): EngineEvent[] {
  return [...modelOf(modelUsage), ...(usage ? [usageOf([usage], total_cost_usd)] : [])];
}

/** Grok quotes the cause inside "Internal error", with a table of its own settings after it. */
function unwrap(message: string): string {
  return /^Internal error: (?:\{\s*"message": )?"(.+?)(?:\\n\\n|",?$)/m.exec(message)?.[1] ?? message;
}
