import { setImmediate } from 'node:timers/promises';
import { AtrisError } from '@atris/core';
import type { Secrets } from '@atris/store';
import type { Place } from '../files/listing.ts';
import type { CodeIndex } from './code-index.ts';
import { withIndex } from './open.ts';
import { type Refreshed, refresh } from './refresh.ts';

// With hundreds of callers, asking each about each file would take seconds.
const MOST_URGENCIES = 8;
// With less time left than this, another check would index nothing and might end late.
const LEAST_ROUND_MS = 400;

export interface Request<Answer> {
  /** When to stop indexing, on the clock of `performance.now()`. */
  deadline: number;
  urgency(path: string): number;
  signal?: AbortSignal;
  read(index: CodeIndex, refreshed: Refreshed): Answer;
}

interface Caller extends Request<void> {
  askedAt: number;
  added: number;
  reject(error: unknown): void;
}

interface Checkout extends Place {
  secrets: Secrets;
}

/** Those who wait for each checkout. What one set of secrets has masked is no answer to a caller with another. */
const waiting = new WeakMap<Secrets, Map<string, Set<Caller>>>();

/** Reads the index once it has the files as they were after this call. Concurrent calls share the work. */
export function readFreshIndex<Answer>(path: string, checkout: Checkout, request: Request<Answer>): Promise<Answer> {
  const queues = waiting.get(checkout.secrets) ?? new Map<string, Set<Caller>>();
  waiting.set(checkout.secrets, queues);
  const key = `${path}\0${checkout.root}`;
  return new Promise((resolve, reject) => {
    const read: Caller['read'] = (index, refreshed) => resolve(request.read(index, refreshed));
    const caller = { ...request, read, reject, askedAt: performance.now(), added: 0 };
    if (queues.get(key)?.add(caller)) return;
    const callers = new Set<Caller>([caller]);
    queues.set(key, callers);
    const close = (): void => void (queues.get(key) === callers && queues.delete(key));
    withIndex(path, checkout.root, async (index) => {
      while (callers.size > 0) await serve(index, checkout, callers);
      close();
    }).catch((error) => {
      close();
      for (const each of callers) each.reject(error);
    });
  });
}

/** One freshness check. Whoever it leaves unanswered, with time to spare or for having come late, stays in `callers`. */
async function serve(index: CodeIndex, checkout: Checkout, callers: Set<Caller>): Promise<void> {
  // Lets the others who are about to ask join in.
  await setImmediate();
  const served = new Set(callers);
  const deadlineOf = (caller: Caller): number => {
    if (caller.signal?.aborted) return -Infinity;
    // A latecomer needs the other half of its time for a check of its own.
    return served.has(caller) ? caller.deadline : (caller.askedAt + caller.deadline) / 2;
  };
  const heard = [...served].slice(0, MOST_URGENCIES);
  const refreshed = await refresh(index, {
    ...checkout,
    deadline: () => Math.min(...[...callers].map(deadlineOf)),
    urgency: (path) => Math.max(...heard.map(({ urgency }) => urgency(path))),
  });

  for (const caller of served) {
    caller.added += refreshed.added;
    if (caller.signal?.aborted)
      caller.reject(new AtrisError('cancelled', 'Cancelled. What was indexed so far is kept.'));
    else if (refreshed.pending > 0 && caller.deadline - performance.now() > LEAST_ROUND_MS) continue;
    else caller.read(index, { ...refreshed, added: caller.added });
    callers.delete(caller);
    // Each goes on with its own work while the next is ranked.
    if (callers.size > 0) await setImmediate();
  }
}
