import type { Secrets } from '@atris/store';
import type { ChangedFile } from '../change.ts';

export interface ScreenContext {
  secrets: Secrets;
  /** When the engine started, in epoch milliseconds. */
  since: number;
  workDir: string | null;
}

export interface Objection {
  reason: string;
  isApprovable: boolean;
}

export function screenChange(files: readonly ChangedFile[], _context: ScreenContext): Objection[] {
  return files
    .filter(({ addedLines }) => addedLines.some((line) => line.startsWith('<<<<<<< ')))
    .map(({ path }) => ({ reason: `The change leaves conflict markers in ${path}.`, isApprovable: false }));
}
