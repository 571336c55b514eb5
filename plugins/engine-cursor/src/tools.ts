import type { EngineEvent } from '@atris/core';
import type { ToolLine } from './lines.ts';

const SUFFIX = 'ToolCall';

export function readTool({ subtype, call_id: id, tool_call: calls }: ToolLine): EngineEvent[] {
  const key = Object.keys(calls).find((name) => name.endsWith(SUFFIX)) ?? 'tool';
  const name = key.replace(SUFFIX, '');
  const { args, result } = calls[key] ?? {};
  if (subtype === 'started')
    return [{ type: 'tool-start', id, name, detail: args?.command ?? args?.pattern ?? args?.path }];
  if (subtype !== 'completed') return [];
  const end: EngineEvent = { type: 'tool-end', id, ok: result?.success !== undefined };
  if (!result?.rejected) return [end];
  return [{ type: 'denied', tool: name, command: result.rejected.command ?? args?.command }, end];
}
