import type { LimitFunction } from 'p-limit';

/** Stops waiting for `work` once `signal` aborts. The work itself goes on. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}

/** Runs `work` when it has a place. `signal` ends the wait, but never abandons work that has begun. */
export function whenFree<Result>(
  places: LimitFunction,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal?.reason);
    if (signal?.aborted) return giveUp();
    signal?.addEventListener('abort', giveUp, { once: true });
    places(async () => {
      signal?.removeEventListener('abort', giveUp);
      if (!signal?.aborted) resolve(await work());
    }).catch(reject);
  });
}
