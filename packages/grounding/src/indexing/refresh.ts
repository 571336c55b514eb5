import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { AtrisError } from '@atris/core';
import type { Secrets } from '@atris/store';
import { listFiles, type Place } from '../files/listing.ts';
import { readText } from '../files/read.ts';
import { isSkippedText } from '../files/skipped.ts';
import { grammarOf } from '../parse/languages.ts';
import { analyse } from './analyse.ts';
import type { CodeIndex, Update } from './code-index.ts';

// Work is saved this often: an interrupted run keeps it, and other processes never wait long for the lock.
const BATCH_MS = 200;

export interface IndexedFile {
  path: string;
  content: number;
  length: number;
}

export interface Refreshed {
  files: IndexedFile[];
  /** Contents that had to be analysed. */
  added: number;
  /** New or changed files that there was no time for. They are left out of `files`. */
  pending: number;
}

export interface RefreshOptions extends Place {
  secrets: Secrets;
  /** On the clock of `performance.now()`. */
  deadline: number;
  /** Files with more of it are read first. */
  urgency(path: string): number;
  signal?: AbortSignal;
}

/** Brings the index up to what is on disk. */
export async function refresh(index: CodeIndex, options: RefreshOptions): Promise<Refreshed> {
  let rows = index.files();
  const known = rows.map(([path]) => path);
  const stamps = await listFiles(options, known);

  const stale = new Set(stamps.keys());
  for (const [path, stamp] of rows) if (stamp !== null && stamp === stamps.get(path)) stale.delete(path);
  index.forget(known.filter((path) => !stamps.has(path)));

  let added = 0;
  if (stale.size > 0) {
    const queue = [...stale].map((path) => ({ path, urgency: options.urgency(path) }));
    queue.sort((a, b) => b.urgency - a.urgency);
    let batch: Update[] = [];
    let savedAt = performance.now();
    for (const { path } of queue) {
      const update = performance.now() < options.deadline && (await examine(index, path, options));
      if (!update) break;
      batch.push({ ...update, path, stamp: stamps.get(path) ?? null });
      stale.delete(path);
      if (update.analysis) added += 1;
      if (performance.now() - savedAt < BATCH_MS) continue;
      index.save(batch);
      await setImmediate();
      if (options.signal?.aborted) throw new AtrisError('cancelled', 'Cancelled. What was indexed so far is kept.');
      [batch, savedAt] = [[], performance.now()];
    }
    index.save(batch);
    if (stale.size === 0 && added > 0) {
      index.prune(existsSync);
      index.emptyLog();
    }
    rows = index.files();
  }

  const files: IndexedFile[] = [];
  for (const [path, , content, length] of rows) {
    if (content && stamps.has(path) && !stale.has(path)) files.push({ path, content, length: length ?? 0 });
  }
  return { files, added, pending: stale.size };
}

async function examine(
  index: CodeIndex,
  path: string,
  { root, secrets, deadline }: RefreshOptions,
): Promise<Pick<Update, 'hash' | 'analysis'> | undefined> {
  const text = readText(join(root, path));
  if (text === undefined || isSkippedText(text)) return { hash: null };
  const grammar = grammarOf(path);
  const hash = createHash('sha256').update(`${grammar}\0`).update(text).digest('base64');
  if (index.has(hash)) return { hash };
  const analysis = await analyse(secrets.mask(text), grammar, deadline);
  return analysis && { hash, analysis };
}
