import type { ToolCallUpdate } from '@agentclientprotocol/sdk';
import { type Action, shellWord } from '@atris/core';

const PATH_FIELDS = ['path', 'file_path', 'filePath', 'filepath', 'notebook_path', 'dir_path', 'source', 'destination'];

/** What a tool call would do, or `undefined` where that cannot be told. */
export function actionsOf(call: ToolCallUpdate): Action[] | undefined {
  const paths = pathsOf(call);
  switch (call.kind) {
    case 'think':
      return [];
    case 'read':
    case 'search': {
      const named = [...paths, ...pathLikeValues(call)];
      // A search with no place is of the work folder.
      const isClear = !commandOf(call) && (named.length > 0 || call.kind === 'search');
      return isClear ? named.map((path) => ({ kind: 'read', path: withoutTilde(path) })) : undefined;
    }
    case 'edit':
    case 'delete':
    case 'move':
      return paths.length > 0 ? paths.map((path) => ({ kind: 'write', path: withoutTilde(path) })) : undefined;
    case 'execute': {
      const command = commandOf(call);
      return command ? [{ kind: 'command', command }] : undefined;
    }
    default:
      return undefined;
  }
}

/** Whether the model is still writing the call's arguments. */
export function isUnfinished(call: ToolCallUpdate): boolean {
  return (
    call.status === 'pending' && Boolean(call.rawInput) && Object.keys(inputOf(call)).every((key) => key === 'cwd')
  );
}

/** For a person to read. */
export function detailOf(call: ToolCallUpdate): string | undefined {
  return commandOf(call) ?? pathsOf(call)[0] ?? call.title ?? undefined;
}

export function nameOf({ name, kind, title }: ToolCallUpdate): string {
  return name ?? (kind === 'other' ? undefined : kind) ?? title ?? 'tool';
}

export function commandOf(call: ToolCallUpdate): string | undefined {
  const { command } = inputOf(call);
  if (!Array.isArray(command)) return typeof command === 'string' ? command : undefined;
  const [shell, flag, script] = command.map(String);
  const isScript =
    command.length === 3 && /^(?:\/(?:usr\/)?bin\/)?(?:ba|z)?sh$/.test(shell ?? '') && /^-l?c$/.test(flag ?? '');
  return isScript ? script : command.map((word) => shellWord(String(word))).join(' ');
}

function pathsOf(call: ToolCallUpdate): string[] {
  const input = inputOf(call);
  const paths = [
    ...(call.locations ?? []).map(({ path }) => path),
    ...(call.content ?? []).map((part) => (part.type === 'diff' ? part.path : undefined)),
    ...PATH_FIELDS.map((field) => input[field]),
  ].filter((path) => typeof path === 'string');
  return [...new Set(paths)];
}

/** Each agent has its own names for these. */
function pathLikeValues(call: ToolCallUpdate): string[] {
  return Object.entries(inputOf(call))
    .flatMap(([name, value]) => (name === 'pattern' || name === 'query' ? [] : value))
    .filter((value) => typeof value === 'string')
    .filter((value) => /^[/~]|(?:^|\/)\.\.(?:\/|$)/.test(value));
}

/** An agent may take `~` for the home folder, so it never counts as a name inside the work folder. */
function withoutTilde(path: string): string {
  return path.replace(/^~/, '/~');
}

function inputOf({ rawInput }: ToolCallUpdate): Record<string, unknown> {
  return (rawInput ?? {}) as Record<string, unknown>;
}
