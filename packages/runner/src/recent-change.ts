import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Whether anything at or below these paths has changed since `time`, in milliseconds since the epoch. */
export function changedSince(paths: readonly string[], time: number): boolean {
  return paths.some((path) => {
    try {
      const stats = lstatSync(path);
      if (stats.mtimeMs > time) return true;
      const names = stats.isDirectory() ? readdirSync(path) : [];
      return changedSince(
        names.map((name) => join(path, name)),
        time,
      );
    } catch {
      // It is not there yet, or no longer.
      return false;
    }
  });
}
