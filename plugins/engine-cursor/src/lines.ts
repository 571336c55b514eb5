// The parts of Cursor's `stream-json` output that the reader uses.

export type Line =
  | { type: 'system'; subtype: string; session_id: string; model?: string }
  | { type: 'assistant'; message: { content: { text?: string }[] } }
  | { type: 'thinking' }
  | ToolLine
  | ResultLine;

export interface ToolLine {
  type: 'tool_call';
  subtype: 'started' | 'completed';
  call_id: string;
  /** Keyed by `<kind>ToolCall`. */
  tool_call: Record<string, ToolCall>;
}

export interface ToolCall {
  args?: { command?: string; path?: string; pattern?: string };
  result?: { success?: unknown; rejected?: { command?: string } };
}

export interface ResultLine {
  type: 'result';
  subtype: string;
  is_error: boolean;
  /** Every message of the turn, glued together. */
  result?: string;
  /** `inputTokens` leaves out what was read from or written to the cache. */
  usage?: { inputTokens: number; outputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number };
}
