import type { Author } from '@atris/store';
import type { Proof } from '../proof.ts';
import type { Step, Turn } from '../turn.ts';

/** About 100,000 tokens. */
export const PART_CHARACTERS = 400_000;

/** A change that waits for its verdict. */
export interface Case {
  turn: Turn;
  step: Step;
  authors: readonly Author[];
  paths: readonly string[];
  patch: string;
  proof: Proof;
}

/** The whole patch in parts of at most `size`, cut between files where that is possible, and else between lines. */
export function splitPatch(patch: string, size = PART_CHARACTERS): string[] {
  const parts: string[] = [];
  for (let start = 0; start < patch.length; ) {
    const window = patch.slice(start, start + size);
    const cuts = [window.lastIndexOf('\ndiff --git ') + 1, window.lastIndexOf('\n') + 1];
    const length = start + size >= patch.length ? size : (cuts.find((cut) => cut > size / 2) ?? size);
    parts.push(window.slice(0, length));
    start += length;
  }
  return parts;
}
