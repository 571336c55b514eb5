import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

/** Many clients show their model only the text, so that holds the whole document too. */
export function resultOf(document: object, { failed = false }: { failed?: boolean } = {}): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(document) }],
    structuredContent: { ...document },
    isError: failed,
  };
}
