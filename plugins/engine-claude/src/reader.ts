import type { EngineEvent, EngineRequest, OutputReader } from '@atris/core';
import { createAnswer } from './answer.ts';
import { failureOf, retryOf } from './failures.ts';
import type { AssistantLine, Line, ResultLine, SystemLine } from './lines.ts';
import { createToolLog, type ToolLog } from './tool-log.ts';
import { createUsageMeter } from './usage.ts';

const ACTIVITY: EngineEvent = { type: 'activity' };

export function createReader(request: EngineRequest, tools: ToolLog = createToolLog()): OutputReader {
  const answer = createAnswer();
  const measureUsage = createUsageMeter(request);
  let sessionId: string | undefined;
  let apiError: string | undefined;
  let fallback: string | undefined;

  function readSession(line: Line): EngineEvent[] {
    // A result that comes first is a failure to start, and its id names no session that could be resumed.
    if (!line.session_id || line.session_id === sessionId || line.type === 'result') return [];
    sessionId = line.session_id;
    return [{ type: 'session', id: sessionId }];
  }

  function read(line: Line): EngineEvent[] {
    const isSubagent = Boolean(line.parent_tool_use_id);
    switch (line.type) {
      case 'stream_event':
        return isSubagent ? [] : answer.readStream(line);
      case 'assistant':
        return readAssistant(line, isSubagent);
      case 'user':
        return tools.readResults(line);
      case 'system':
        return readSystem(line);
      case 'result':
        return readResult(line);
      default:
        return [];
    }
  }

  function readAssistant({ error, message }: AssistantLine, isSubagent: boolean): EngineEvent[] {
    if (!isSubagent) apiError = error;
    if (error || message.model === '<synthetic>') return [];
    const calls = message.content.flatMap((block) => (block.type === 'tool_use' ? tools.start(block) : []));
    return [...(isSubagent ? [ACTIVITY] : answer.readMessage(message)), ...calls];
  }

  function readSystem(line: SystemLine): EngineEvent[] {
    switch (line.subtype) {
      case 'api_retry':
        return [retryOf(line)];
      case 'permission_denied':
        return tools.deny(line.tool_use_id, line.tool_name);
      case 'model_fallback':
        fallback = `Claude Code fell back from ${line.original_model} to ${line.fallback_model}.`;
        return [{ type: 'notice', message: fallback }];
      default:
        return [];
    }
  }

  function readResult(line: ResultLine): EngineEvent[] {
    return [
      ...(line.permission_denials ?? []).flatMap((call) =>
        tools.deny(call.tool_use_id, call.tool_name, call.tool_input),
      ),
      ...measureUsage(line),
      line.is_error || line.subtype !== 'success' ? failureOf(line, apiError) : conclude(),
    ];
  }

  /** An older model still fits an alias such as `opus`, but it is not the one that the alias stood for. */
  function conclude(): EngineEvent {
    return fallback && request.model ? { type: 'failed', status: 'failed', message: fallback } : { type: 'finished' };
  }

  return { json: (line) => [...readSession(line as Line), ...read(line as Line)] };
}
