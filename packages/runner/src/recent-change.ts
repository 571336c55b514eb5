import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Whether anything at or below these paths has changed in the last `withinMs`. */
export function changedLately(paths: readonly string[], withinMs: number): boolean {
  // If the clock has jumped, a file may bear the time from before the jump or from after it. Neither is far ahead.
  const clocks = [Date.now(), performance.timeOrigin + performance.now()];
  const hasChanged = (path: string): boolean => {
    try {
      const stats = lstatSync(path);
      if (clocks.some((now) => Math.abs(now - stats.mtimeMs) < withinMs)) return true;
      return stats.isDirectory() && readdirSync(path).some((name) => hasChanged(join(path, name)));
    } catch {
      // It is not there yet, or no longer.
      return false;
    }
  };
  return paths.some(hasChanged);
}
