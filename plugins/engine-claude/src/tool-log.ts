import type { EngineEvent } from '@atris/core';
import type { ToolInput, ToolResult, ToolUse, UserLine } from './lines.ts';

export interface ToolLog {
  start(call: ToolUse): EngineEvent;
  readResults(line: UserLine): EngineEvent[];
  deny(id: string, tool: string, input?: ToolInput): EngineEvent[];
}

const WITHHELD_TOOL = /^<tool_use_error>Error: No such tool available: (\w+)/;

/** Pairs results and refusals with their calls. A refusal is told as it happens and again at the end. */
export function createToolLog(): ToolLog {
  const openCalls = new Map<string, ToolInput>();
  const denied = new Set<string>();

  function deny(id: string, tool: string, input = openCalls.get(id)): EngineEvent[] {
    if (denied.has(id)) return [];
    denied.add(id);
    return [
      typeof input?.command === 'string' ? { type: 'denied', tool, command: input.command } : { type: 'denied', tool },
    ];
  }

  function end({ tool_use_id: id, is_error: isError, content }: ToolResult): EngineEvent[] {
    // The call of a tool that was never offered counts as no permission denial, so only its result tells.
    const withheld = isError && typeof content === 'string' && WITHHELD_TOOL.exec(content)?.[1];
    const refusal = withheld ? deny(id, withheld) : [];
    openCalls.delete(id);
    return [...refusal, { type: 'tool-end', id, ok: !isError }];
  }

  return {
    deny,
    start({ id, name, input }) {
      openCalls.set(id, input);
      const detail = input.command ?? input.file_path ?? input.pattern ?? input.url ?? input.description;
      return { type: 'tool-start', id, name, detail: typeof detail === 'string' ? detail : undefined };
    },
    readResults: ({ message: { content } }) =>
      typeof content === 'string' ? [] : content.flatMap((block) => (block.type === 'tool_result' ? end(block) : [])),
  };
}
