// The parts of `codex exec --json` output that the reader uses.

export type Line =
  | { type: 'thread.started'; thread_id: string }
  | { type: 'item.started' | 'item.completed'; item: Item }
  | { type: 'turn.completed'; usage?: TokenCounts }
  | { type: 'turn.failed'; error: { message: string } }
  /** Never final: `turn.failed` follows the one that is. */
  | { type: 'error'; message: string };

export type Item =
  | ToolItem
  | { type: 'agent_message'; text: string }
  | { type: 'reasoning' | 'todo_list' }
  /** A warning, despite its name. */
  | { type: 'error'; message: string };

export type ToolItem = { id: string; status?: string; error?: { message: string } | null } & (
  | { type: 'command_execution'; command: string }
  | { type: 'file_change'; changes: { path: string }[] }
  | { type: 'mcp_tool_call'; server: string; tool: string }
  | { type: 'web_search'; query: string }
  | { type: 'collab_tool_call'; tool: string }
);

export interface TokenCounts {
  input_tokens: number;
  cached_input_tokens?: number;
  output_tokens: number;
}
