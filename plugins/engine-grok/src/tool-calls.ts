import type { EngineEvent, Refusal } from '@atris/core';

export interface ToolCall {
  toolCallId: string;
  rawInput?: Partial<Record<'command' | 'file_path' | 'target_file' | 'target_directory' | 'pattern', string>>;
}

export interface ToolUpdate {
  toolCallId: string;
  status?: string | null;
  content?: { content?: { text?: string } }[];
  rawOutput?: { exit_code?: number } | null;
}

const REFUSED = /^Hook denied|^User cancelled the execution|Denied by permission policy|Tool not found: /;

/** Follows one turn's tool calls, which have the same shape on both lanes. */
export class ToolCalls {
  lastRefusal: Refusal | undefined;
  readonly #open = new Map<string, Refusal>();

  start(name: string, { toolCallId: id, rawInput: input }: ToolCall): EngineEvent[] {
    this.#open.set(id, { tool: name, command: input?.command });
    const detail =
      input?.command ?? input?.file_path ?? input?.target_file ?? input?.pattern ?? input?.target_directory;
    return [{ type: 'tool-start', id, name, detail }];
  }

  update({ toolCallId: id, status, content, rawOutput }: ToolUpdate): EngineEvent[] {
    const call = this.#open.get(id);
    if (!call || (status !== 'completed' && status !== 'failed')) return [];
    this.#open.delete(id);
    const end: EngineEvent = { type: 'tool-end', id, ok: status === 'completed' && !rawOutput?.exit_code };
    if (status === 'completed' || !REFUSED.test(content?.[0]?.content?.text ?? '')) return [end];
    this.lastRefusal = call;
    return [end, { type: 'denied', ...call }];
  }
}
