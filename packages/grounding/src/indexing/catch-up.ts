import { setImmediate } from 'node:timers/promises';
import { analyse } from './analyse.ts';
import type { Update } from './code-index.ts';
import { type Examiner, examine } from './examine.ts';
import { ThreadPool } from './thread-pool.ts';

// Work is saved this often: an interrupted run keeps it, and other processes never wait long for the lock.
const BATCH_MS = 200;
// Starting threads costs about as much as analysing this many characters.
const MOST_TEXT_WITHOUT_THREADS = 200_000;
// Up to this length, the worst input overruns a parser's limit by little.
const LONGEST_FILE_WITHOUT_THREADS = 30_000;
// Enough that no thread runs dry while this one is saving.
const FILES_AHEAD_PER_THREAD = 16;
const LONGEST_TURN_MS = 10;

export interface CatchUpOptions extends Omit<Examiner, 'analyse'> {
  /** Settles when there is no time for more. */
  stopped: Promise<unknown>;
  mustStop(): boolean;
  /** Returns false when the index is locked for longer than there is time. */
  save(batch: readonly Update[]): boolean;
}

/** Examines and saves files, each given with its stamp, in order, until they or the time run out. */
export async function catchUp(files: readonly [string, string | null][], options: CatchUpOptions): Promise<void> {
  const pool = new ThreadPool();
  let textSoFar = 0;
  let lastLight: Promise<unknown> = Promise.resolve();
  const examiner: Examiner = {
    ...options,
    analyse(source) {
      textSoFar += source.text.length;
      const isLight = textSoFar <= MOST_TEXT_WITHOUT_THREADS && source.text.length <= LONGEST_FILE_WITHOUT_THREADS;
      if (!isLight) return pool.analyse(source);
      // One at a time and only while there is time, since nothing can interrupt it.
      const analysis = lastLight.then(() => (isOver() ? new Promise<never>(() => {}) : analyse(source)));
      lastLight = analysis;
      return analysis;
    },
  };

  const queue = files.values();
  const batch: Update[] = [];
  let [savedAt, yieldedAt, isDone] = [performance.now(), performance.now(), false];
  const isOver = (): boolean => isDone || options.mustStop();
  const work = async (): Promise<void> => {
    for (const [path, stamp] of queue) {
      if (isOver()) return;
      batch.push(await examine(path, stamp, examiner));
      if (!isDone && performance.now() - savedAt > BATCH_MS) {
        if (!options.save(batch.splice(0))) isDone = true;
        savedAt = performance.now();
      }
      if (performance.now() - yieldedAt < LONGEST_TURN_MS) continue;
      await setImmediate();
      yieldedAt = performance.now();
    }
  };
  try {
    await Promise.race([
      Promise.all(Array.from({ length: pool.size * FILES_AHEAD_PER_THREAD }, work)),
      options.stopped,
    ]);
  } finally {
    isDone = true;
    pool.close();
  }
  options.save(batch);
}
