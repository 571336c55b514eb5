import type { Role } from '../files/roles.ts';
import type { IndexedFile } from '../indexing/refresh.ts';

/** What each signal is worth at full strength. docs/grounding.md says how they were fitted. */
export const WEIGHTS = {
  /** BM25 of the whole query. */
  text: 2,
  /** BM25 of its first line. */
  title: 2.3,
  /** The first line's words, in the names that the file defines. */
  named: 1.8,
  /** The file defines a name in the query. */
  defines: 0.6,
  definesTitle: 0.8,
  /** It refers to one. */
  uses: 0.2,
  /** The query's words, in its path. */
  path: 2,
  /** The first line's words, in its own name. */
  fileName: 0.4,
  /** The query spells out its path or its module. */
  mentioned: 1.8,
  traceback: 0.8,
  /** One of its definitions holds much of the query. */
  section: 0.6,
  sectionTitle: 0.7,
  /** It has the query's words in the same order, as with an error message. */
  phrases: 1.3,
  /** Other good matches import it. */
  imported: 1.2,
  /** More code is more likely to hold the change. */
  size: 0.3,
} as const;

export type Signal = keyof typeof WEIGHTS;

export interface Candidate extends IndexedFile {
  role: Role;
  /** As `moduleOf` gives it. */
  module: string;
  signals: Partial<Record<Signal, number>>;
  /** No other file defines some name that the query writes as code. */
  isSoleDefiner?: boolean;
}

export function add({ signals }: Candidate, signal: Signal, amount: number): void {
  signals[signal] = (signals[signal] ?? 0) + amount;
}

/** Scales a signal so that the best file has 1. With `floor`, a weak best stays weak. */
export function normalise(files: readonly Candidate[], signal: Signal, floor = 0): void {
  const best = files.reduce((most, { signals }) => Math.max(most, signals[signal] ?? 0), floor);
  for (const { signals } of files) if (signals[signal]) signals[signal] /= best;
}

export function strengthOf({ signals }: Candidate): number {
  let sum = 0;
  for (const signal in signals) sum += WEIGHTS[signal as Signal] * (signals[signal as Signal] ?? 0);
  return sum;
}

/** BM25's inverse document frequency. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}
