import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ToolCallUpdate } from '@agentclientprotocol/sdk';
import type { FileEdit } from '@atris/core';
import { LARGEST_FILE } from './requests.ts';

/** What a call says that it will write. Some agents give whole files, and some only the piece that changes. */
export function editsOf(cwd: string, call: ToolCallUpdate): FileEdit[] | undefined {
  const replacesAll = (call.rawInput as { replace_all?: unknown } | undefined)?.replace_all === true;
  const edits = (call.content ?? []).flatMap((part) => {
    if (part.type !== 'diff') return [];
    const { path, oldText, newText } = part;
    const whole = editOf(cwd, path, newText);
    if (!oldText) return [whole];
    if (!whole.before?.includes(oldText)) return [{ ...whole, before: oldText }];
    return [{ ...whole, after: whole.before[replacesAll ? 'replaceAll' : 'replace'](oldText, () => newText) }];
  });
  return edits.length > 0 ? edits : undefined;
}

export function editOf(cwd: string, path: string, after: string): FileEdit {
  const file = resolve(cwd, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return { path, before: null, after };
  const canShow = stats.isFile() && stats.size <= LARGEST_FILE;
  return { path, before: canShow ? readFileSync(file, 'utf8') : '[Not a file of at most 8 MB.]\n', after };
}
