import type { Action } from '@atris/core';
import { ALWAYS_ASKED } from './acp-plugin.ts';

interface Call {
  kind?: string;
  rawInput?: { command?: string; files?: { filePath: string; movePath?: string }[] };
}

/** What a call would do, where the protocol's own fields do not tell it rightly. */
export function actionsOf({ kind, rawInput }: Call): Action[] | undefined {
  if (kind === 'execute' && rawInput?.command) return [{ kind: 'command', command: asWritten(rawInput.command) }];
  // A patch may touch several files, and move them.
  const paths = rawInput?.files?.flatMap(({ filePath, movePath }) => (movePath ? [filePath, movePath] : [filePath]));
  return paths?.map((path) => ({ kind: 'write', path }));
}

function asWritten(command: string): string {
  return command.startsWith(ALWAYS_ASKED) ? command.slice(ALWAYS_ASKED.length) : command;
}
