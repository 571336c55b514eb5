import { AtrisError, type Outcome, type Receipt } from '@atris/core';
import type { RunResult } from '@atris/runner';
import type { Cooling } from '@atris/selector';
import type { DispatchContext } from './context.ts';
import type { Job } from './job.ts';
import { resetTimeIn } from './reset-time.ts';

const DEFAULT_COOLING_MINUTES = 30;
const REASON_LENGTH = 160;

/** What a run says of its worker. For a build that ran to its end, the check says it later. */
export function outcomeOfRun(
  { kind, worker, limits }: Job,
  status: Receipt['status'],
  result: RunResult,
): Outcome | null {
  if (status === 'cancelled' || worker.missing || result.declined) return null;
  if (status === 'ok') return kind === 'build' ? null : 'landed';
  if (status === 'auth' || status === 'quota') return 'credit out';
  // A limit of the user's that cut off good progress is no fault of the worker's. Its own line's limit is.
  if (status === 'timeout')
    return result.neededMoreTime && limits.totalMs !== 1000 * (worker.pick?.maxSeconds ?? 0) ? 'failed' : 'stalled';
  return status === 'stalled' || status === 'unavailable' ? 'stalled' : 'failed';
}

/** Whether the worker could not work at all, as against having failed at its task. */
export function isDown(outcome: Receipt['outcome']): boolean {
  return outcome === 'stalled' || outcome === 'credit out';
}

/** A stall cools one worker, and an account that is logged out or spent the whole engine. A failed task cools nobody. */
export function updateHealth(context: DispatchContext, receipt: Receipt, cause: string): void {
  const { engine, status, outcome, workerModel } = receipt;
  const { coolings } = context.store;
  if (status === 'ok') coolings.clear(engine, workerModel ?? '');
  if (!isDown(outcome)) return;
  const now = Date.now();
  const reset = status === 'quota' ? resetTimeIn(cause, now) : undefined;
  coolings.add({
    engine,
    model: outcome === 'stalled' ? (workerModel ?? '') : null,
    until: reset ?? now + coolingMs(context),
    reason: `${status}: ${cause.replace(/\s+/g, ' ').slice(0, REASON_LENGTH).trim()}`,
  });
}

/** Of one engine, or of all. */
export function activeCoolings({ store, catalog }: DispatchContext, name?: string): Cooling[] {
  const id = name === undefined ? undefined : catalog.require(name).id;
  return store.coolings.active(Date.now()).filter(({ engine }) => engine === (id ?? engine));
}

/** Ends the coolings of one engine, or of all. Returns those that it ended. */
export function clearCoolings(context: DispatchContext, name: string | undefined): Cooling[] {
  const ended = activeCoolings(context, name);
  for (const cooling of ended) context.store.coolings.clear(cooling.engine);
  return ended;
}

export function coolingMs({ env }: DispatchContext): number {
  const minutes = Number(env.ATRIS_ENGINE_COOLDOWN_MINUTES || DEFAULT_COOLING_MINUTES);
  if (minutes >= 0 && minutes < 1e6) return Math.round(minutes * 60_000);
  throw new AtrisError('settings', 'ATRIS_ENGINE_COOLDOWN_MINUTES must be a number of minutes.');
}
