import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@atris/core';
import type { Leases } from '@atris/store';
import { Batches, type BatchHost } from './batch.ts';
import type { Entry, Verdict } from './entry.ts';

const POLL_MS = 20;
const POLLS_BEFORE_NOTICE = 250;
const LARGEST_BATCH = 64;
// Changes that are finished within moments of each other are worth one check, not two.
const GATHER_QUIET_MS = 250;
const GATHER_MS = 2000;

export interface QueueHost extends BatchHost {
  leases: Leases;
  /** The same for two processes only if either could check and land the other's changes. */
  line: string;
  /** Whether more of this process's changes are on their way. */
  expectsMore(): boolean;
  /** Called once, when another process has held the queue for a while. */
  onWaiting(pid: number): void;
}

interface Submitted {
  entry: Entry;
  cancellation?: AbortSignal;
  settle(verdict: Verdict | Promise<never>): void;
}

/**
 * One process's side of a branch's queue. Whichever process holds the lease lands a batch, of its own changes and
 * of others', and then lets go, so no process depends on another staying alive.
 */
export class MergeQueue {
  readonly #host: QueueHost;
  readonly #batches: Batches;
  readonly #mine = new Map<string, Submitted>();
  #polls = 0;
  #lastArrival = 0;
  #isDraining = false;
  #draining: Promise<void> | undefined;

  constructor(host: QueueHost) {
    this.#host = host;
    this.#batches = new Batches(host);
  }

  /**
   * The entry stays on record until its task has ended, so that a crash before then cannot land it twice.
   * `cancellation` withdraws it, even in the middle of its check, unless the branch is already moving.
   */
  submit(entry: Entry, cancellation?: AbortSignal): Promise<Verdict> {
    const { entries, line } = this.#host;
    entries.add(line, entry);
    this.#lastArrival = performance.now();
    const verdict = new Promise<Verdict>((settle) => this.#mine.set(entry.task, { entry, cancellation, settle }));
    cancellation?.addEventListener('abort', () => this.#collect(), { once: true });
    if (!this.#isDraining) this.#draining = this.#drain();
    return verdict;
  }

  /** A batch may still be in its check after its last entry was withdrawn. */
  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    this.#isDraining = true;
    try {
      while (this.#mine.size > 0) {
        if (!(await this.#takeTurn())) await sleep(POLL_MS);
        this.#collect();
      }
    } catch (error) {
      for (const { settle } of this.#mine.values()) settle(Promise.reject(error));
      this.#mine.clear();
    } finally {
      this.#isDraining = false;
    }
  }

  async #takeTurn(): Promise<boolean> {
    const { repository, target, leases, entries, line, signal } = this.#host;
    await this.#gather();
    const lease = `land:${repository.project}:${target}`;
    if (!leases.tryAcquire(lease)) {
      const holder = ++this.#polls === POLLS_BEFORE_NOTICE && leases.holderOf(lease);
      if (holder) this.#host.onWaiting(Number.parseInt(holder, 10));
      return false;
    }
    try {
      // With the lease held, nothing is in the middle of landing.
      if (signal?.aborted) for (const { entry } of this.#mine.values()) entries.retract(entry);
      const waiting = signal?.aborted ? [] : entries.waiting(line).slice(0, LARGEST_BATCH);
      if (waiting.length > 0) await this.#batches.land(waiting).catch((error) => this.#giveUp(error));
      return true;
    } finally {
      leases.release(lease);
    }
  }

  async #gather(): Promise<void> {
    const start = performance.now();
    const isWorthWaiting = (now: number): boolean =>
      now - this.#lastArrival < GATHER_QUIET_MS && now - start < GATHER_MS;
    while (this.#host.expectsMore() && isWorthWaiting(performance.now())) await sleep(POLL_MS / 4);
  }

  /** Another process may have better luck with its own. */
  #giveUp(error: unknown): void {
    if (this.#host.signal?.aborted) return;
    const reason = messageOf(error).replace(/(?<![.!?])$/, '.');
    for (const { entry } of this.#mine.values())
      this.#host.entries.decide(entry, { kind: 'blocked', reason, until: 'Once that is settled', checks: [] });
  }

  #collect(): void {
    const { entries } = this.#host;
    const verdicts = entries.verdicts();
    for (const [task, { settle, cancellation }] of this.#mine) {
      const signal = cancellation?.aborted ? cancellation : this.#host.signal;
      const verdict = verdicts.get(task);
      if (!verdict && !(signal?.aborted && entries.withdraw(task))) continue;
      this.#mine.delete(task);
      settle(verdict ?? Promise.reject(signal?.reason));
    }
  }
}
