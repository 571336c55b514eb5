import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { TurnSnapshot } from '@atris/store';
import type { ChangedFile } from './change.ts';
import type { Git } from './git.ts';
import { pathIn, statsAt } from './raw-paths.ts';

const INDEX_ENTRY = /\d+ (\w+) 0\t([^\0]+)\0[^\0]*?size: (\d+)/g;

/** What a git tree does not say about a checkout, by raw path. */
export type Particulars = Pick<TurnSnapshot, 'exact' | 'modes' | 'emptyFolders' | 'leftOut'>;

export function unusualModes(root: string, rawPaths: readonly string[]): Record<string, number> {
  const modes = rawPaths.map((path) => [path, Number(statsAt(root, path)?.mode) & 0o777] as const);
  return Object.fromEntries(modes.filter(([, mode]) => (mode & 0o755) !== 0o644));
}

/** The empty folders at or below `folder`. Raw paths of folders end with a slash. */
export function emptyFoldersIn(root: string, folder: string, isLeftOut: (folder: string) => boolean): string[] {
  if (isLeftOut(folder)) return [];
  try {
    const entries = readdirSync(pathIn(root, folder), { encoding: 'latin1', withFileTypes: true });
    if (entries.length === 0) return [folder];
    if (entries.some(({ name }) => name === '.git')) return [];
    return entries.flatMap((entry) =>
      entry.isDirectory() ? emptyFoldersIn(root, `${folder}${entry.name}/`, isLeftOut) : [],
    );
  } catch {
    // Git passes over a folder that it cannot read, too.
    return [];
  }
}

/**
 * Git writes a file with the line endings that its settings ask for, which need not be those that it had.
 * The index knows the size that the file had while it held that blob, and so tells which they were.
 */
export async function restoreLineEndings(git: Git, written: readonly ChangedFile[]): Promise<void> {
  if (written.length === 0) return;
  const blobs = new Map(written.map(({ rawPath, after }) => [rawPath, after?.id]));
  const listing = (await git.bytes(['ls-files', '--stage', '--debug', '-z'])).toString('latin1');
  for (const [, id, rawPath = '', size] of listing.matchAll(INDEX_ENTRY)) {
    if (blobs.get(rawPath) !== id || Number(statsAt(git.cwd, rawPath)?.size) === Number(size)) continue;
    const path = pathIn(git.cwd, rawPath);
    const text = readFileSync(path, 'latin1');
    const original = ['\n', '\r\n']
      .map((ending) => text.replace(/\r?\n/g, ending))
      .find(({ length }) => length === Number(size));
    if (original) writeFileSync(path, original, 'latin1');
  }
}
