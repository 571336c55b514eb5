// The parts of Claude Code's `stream-json` output that the reader uses.

export type Line = (StreamLine | AssistantLine | UserLine | SystemLine | ResultLine) & {
  session_id?: string;
  /** Set on what a subagent says and does. */
  parent_tool_use_id?: string | null;
};

export interface StreamLine {
  type: 'stream_event';
  event:
    | { type: 'message_start'; message: { id: string; model: string } }
    | { type: 'message_delta'; delta: { stop_reason?: string | null } }
    | { type: 'content_block_delta'; delta: { type: string; text?: string } };
}

export interface AssistantLine {
  type: 'assistant';
  /** Set when the message is Claude Code's own account of a failed call. */
  error?: string;
  message: { id: string; model: string; content: ({ type: 'text'; text: string } | ToolUse | { type: 'thinking' })[] };
}

export interface ToolUse {
  type: 'tool_use';
  id: string;
  name: string;
  input: ToolInput;
}

export type ToolInput = Partial<Record<'command' | 'file_path' | 'pattern' | 'url' | 'description', unknown>>;

export interface UserLine {
  type: 'user';
  message: { content: string | (ToolResult | { type: 'text' })[] };
}

export interface ToolResult {
  type: 'tool_result';
  tool_use_id: string;
  is_error?: boolean;
  content?: unknown;
}

export type SystemLine = { type: 'system' } & (
  | RetryNotice
  | { subtype: 'permission_denied'; tool_name: string; tool_use_id: string }
  | { subtype: 'model_fallback'; original_model: string; fallback_model: string }
);

export interface RetryNotice {
  subtype: 'api_retry';
  /** `null` when no response came. */
  error_status: number | null;
  error: string;
  retry_delay_ms: number;
}

export interface ResultLine {
  type: 'result';
  /** "success" even after an API error. */
  subtype: string;
  is_error: boolean;
  api_error_status?: number | null;
  result?: string;
  errors?: string[];
  permission_denials?: { tool_name: string; tool_use_id: string; tool_input: ToolInput }[];
  /** The whole session's, earlier runs included. */
  modelUsage?: Record<string, ModelUsage>;
  model_usage_since_last_result?: Record<string, ModelUsage>;
}

export interface ModelUsage {
  /** Leaves out what was read from or written to the cache. */
  inputTokens: number;
  cacheReadInputTokens: number;
  cacheCreationInputTokens: number;
  outputTokens: number;
  costUSD: number;
  costBasis?: string;
}
