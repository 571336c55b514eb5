import { accessSync, chmodSync, constants, lstatSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const OWNER_ACCESS = 0o700;

/**
 * Runs `work`, which removes things in a folder of atris's own, once more if read-only folders may have stopped it.
 * Go's module cache and tests of permissions leave those.
 */
export async function despiteReadOnly<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    if (!unlockFolders(folder)) throw error;
    return work();
  });
}

export function removeTree(path: string): Promise<void> {
  return despiteReadOnly(path, () => rm(path, { recursive: true, force: true }));
}

/** Returns whether any was locked. Links are not followed. */
export function unlockFolders(folder: string): boolean {
  try {
    const stats = lstatSync(folder);
    if (!stats.isDirectory()) return false;
    const { mode } = stats;
    const wasLocked = (mode & OWNER_ACCESS) !== OWNER_ACCESS;
    if (wasLocked) chmodSync(folder, mode | OWNER_ACCESS);
    const below = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return below.map(({ name }) => unlockFolders(join(folder, name))).includes(true) || wasLocked;
  } catch {
    // It is gone or another user's, and the removal reports what matters.
    return false;
  }
}

/** The folders on the way to these files in which the user may not write. `.` is the root. */
export function unwritableFolders(root: string, paths: readonly string[]): string[] {
  const parents = new Set(paths.map((path) => dirname(path)));
  const blocker = (folder: string): string[] => {
    try {
      accessSync(`${join(root, folder)}/`, constants.W_OK);
      return [];
    } catch (error) {
      const isYetToBeMade = ['ENOENT', 'ENOTDIR'].includes(String((error as NodeJS.ErrnoException).code));
      return isYetToBeMade && folder !== '.' ? blocker(dirname(folder)) : [folder];
    }
  };
  return [...new Set([...parents].flatMap(blocker))].sort();
}
