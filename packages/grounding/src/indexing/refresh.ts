import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Secrets } from '@atris/store';
import { listFiles, type Place } from '../files/listing.ts';
import { catchUp } from './catch-up.ts';
import type { CodeIndex, Update } from './code-index.ts';
import { isCurrent } from './examine.ts';

// With no list of files there is no answer at all, so even the smallest budget waits this long for one.
const LEAST_LISTING_MS = 1000;
const CLOCK_CHECK_MS = 20;
// Merging rewrites the index, which a few edited files are not worth.
const LEAST_ADDED_TO_MERGE = 200;

export interface IndexedFile {
  path: string;
  content: number;
  length: number;
}

export interface Refreshed {
  files: readonly IndexedFile[];
  /** Contents that had to be analysed. */
  added: number;
  /** New or changed files that there was no time for. They are left out of `files`. */
  pending: number;
}

export interface RefreshOptions extends Place {
  secrets: Secrets;
  /** On the clock of `performance.now()`. It may move closer meanwhile. */
  deadline(): number;
  /** Files with more of it are read first. */
  urgency(path: string): number;
}

/** Brings the index up to what is on disk. */
export async function refresh(index: CodeIndex, options: RefreshOptions): Promise<Refreshed> {
  const { deadline, urgency } = options;
  const isHurried = deadline() < Infinity;
  const mustStop = (): boolean => performance.now() >= deadline();
  const write = (work: () => void): boolean => index.writeWithin(deadline() - performance.now(), work);

  let rows = index.files();
  const known = rows.map(([path]) => path);
  const earliestEnd = performance.now() + LEAST_LISTING_MS;
  const stamps = await watching(
    () => performance.now() > earliestEnd && mustStop(),
    (signal) =>
      listFiles({ ...options, signal }, known).catch((error) => (signal.aborted ? undefined : Promise.reject(error))),
  );
  if (!stamps) return { files: [], added: 0, pending: Math.max(1, known.length) };

  const stale = new Map(stamps);
  for (const [path, stamp] of rows) if (isCurrent(stamp, stamps.get(path), isHurried)) stale.delete(path);
  const gone = known.filter((path) => !stamps.has(path));
  if (gone.length > 0) write(() => index.forget(gone));

  const added = new Set<Update['hash']>();
  const save = (batch: readonly Update[]): boolean => {
    if (batch.length > 0 && !write(() => index.save(batch))) return false;
    for (const { path, hash, analysis } of batch) {
      stale.delete(path);
      if (analysis) added.add(hash);
    }
    return true;
  };
  if (stale.size > 0 && !mustStop()) {
    const queue = [...stale].map((file) => ({ file, urgency: urgency(file[0]) }));
    const files = queue.sort((a, b) => b.urgency - a.urgency).map(({ file }) => file);
    await watching(mustStop, (signal) =>
      catchUp(files, { ...options, index, isHurried, save, mustStop, stopped: once(signal, 'abort') }),
    );
    const tidy = (): void => {
      index.prune(existsSync);
      if (added.size >= LEAST_ADDED_TO_MERGE) index.mergeSegments();
    };
    if (stale.size === 0 && added.size > 0 && !mustStop() && write(tidy)) index.emptyLog();
    rows = index.files();
  }

  const files: IndexedFile[] = [];
  for (const [path, , content, length] of rows) {
    if (content && stamps.has(path) && !stale.has(path)) files.push({ path, content, length: length ?? 0 });
  }
  return { files, added: added.size, pending: stale.size };
}

/** Gives `work` a signal that aborts soon after `isTime` turns true. */
async function watching<Result>(
  isTime: () => boolean,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setInterval(() => isTime() && controller.abort(), CLOCK_CHECK_MS);
  return work(controller.signal).finally(() => clearInterval(timer));
}
