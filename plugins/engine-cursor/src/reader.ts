import type { EngineEvent, EngineRequest, OutputReader, ProcessOutput } from '@atris/core';
import { failureOf } from './failures.ts';
import type { Line, ResultLine } from './lines.ts';
import { readTool } from './tools.ts';

const QUOTED_LINES = 8;

export function createReader({ model }: EngineRequest): OutputReader {
  // Only the last message is the answer, so each is held until the next line shows what it was.
  let held = '';
  let hasResult = false;

  function release(): EngineEvent[] {
    const text = held;
    held = '';
    return text ? [{ type: 'text', text }] : [];
  }

  function hold(text: string): EngineEvent[] {
    const narration = text && held;
    held = text || held;
    return narration ? [{ type: 'notice', message: narration }, { type: 'activity' }] : [{ type: 'activity' }];
  }

  function read(line: Line): EngineEvent[] {
    switch (line.type) {
      case 'system':
        return line.subtype === 'init' ? readStart(line.session_id, line.model) : [];
      case 'thinking':
        return [{ type: 'activity' }];
      case 'assistant':
        return hold(line.message.content.map(({ text }) => text ?? '').join(''));
      case 'tool_call':
        return [...release(), ...readTool(line)];
      case 'result':
        hasResult = true;
        return [...release(), ...readUsage(line), conclusionOf(line)];
      default:
        return [];
    }
  }

  function readStart(sessionId: string, label: string | undefined): EngineEvent[] {
    const events: EngineEvent[] = [{ type: 'session', id: sessionId }];
    if (label) events.push({ type: 'model', id: label });
    if (model) events.push({ type: 'notice', message: `Cursor keeps ${model} as your default model after this run.` });
    return events;
  }

  function end({ exitCode, stderr }: ProcessOutput): EngineEvent[] {
    const lastWords = stderr.trim().split('\n').slice(-QUOTED_LINES).join('\n');
    return [...release(), ...(!hasResult && exitCode && lastWords ? [failureOf(lastWords)] : [])];
  }

  return { json: (line) => read(line as Line), end };
}

function readUsage({ usage }: ResultLine): EngineEvent[] {
  if (!usage) return [];
  const { inputTokens: fresh, outputTokens, cacheReadTokens, cacheWriteTokens = 0 } = usage;
  const inputTokens = fresh + (cacheReadTokens ?? 0) + cacheWriteTokens;
  return [
    { type: 'usage', usage: { inputTokens, cachedInputTokens: cacheReadTokens ?? null, outputTokens, costUsd: null } },
  ];
}

function conclusionOf({ is_error: isError, subtype, result }: ResultLine): EngineEvent {
  return isError || subtype !== 'success' ? failureOf(result || `Cursor stopped: ${subtype}.`) : { type: 'finished' };
}
