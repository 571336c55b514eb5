import type { EngineEvent } from '@atris/core';
import type { ToolItem } from './lines.ts';

const SHELL_WRAPPER = /^\S*sh -l?c (?:'([^']*)'|"((?:[^"\\]|\\.)*)"|([^\s'"]+))$/s;

export function toolStart(item: ToolItem): EngineEvent[] {
  return [{ type: 'tool-start', id: item.id, ...describe(item) }];
}

export function toolEnd(item: ToolItem): EngineEvent[] {
  const wasRefused = item.status === 'declined' || /requires approval/.test(item.error?.message ?? '');
  const end: EngineEvent = { type: 'tool-end', id: item.id, ok: (item.status ?? 'completed') === 'completed' };
  if (!wasRefused) return [end];
  const { name: tool, detail } = describe(item);
  return [{ type: 'denied', tool, command: item.type === 'command_execution' ? detail : undefined }, end];
}

function describe(item: ToolItem): { name: string; detail?: string } {
  switch (item.type) {
    case 'command_execution': {
      const [, quoted, escaped, word] = SHELL_WRAPPER.exec(item.command) ?? [];
      return { name: 'shell', detail: quoted ?? escaped?.replace(/\\([\\"$`])/g, '$1') ?? word ?? item.command };
    }
    case 'file_change':
      return { name: 'apply_patch', detail: item.changes.map(({ path }) => path).join(', ') };
    case 'mcp_tool_call':
      return { name: `${item.server}.${item.tool}` };
    case 'web_search':
      return { name: 'web_search', detail: item.query };
    case 'collab_tool_call':
      return { name: item.tool };
  }
}
