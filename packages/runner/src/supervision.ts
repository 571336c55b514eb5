import type { EngineEvent, Listener, RunEvent } from '@atris/core';
import { Turn } from './turn.ts';
import type { Limits, RunOptions, Verdict } from './types.ts';

// Time for an engine to save its session and exit after its result.
const EXIT_GRACE_MS = 3000;

/** Watches a run's events on any lane, and aborts `signal` when the run should not go on. */
export class Supervision {
  readonly turn = new Turn();
  /** Set when atris ended the run, unless the engine had already given its result. */
  verdict: Verdict | undefined;
  /** A lane's own evidence that a silent engine is at work, or was within this many milliseconds. */
  isBusy: (withinMs: number) => boolean = () => false;

  readonly #controller = new AbortController();
  readonly #listener: Listener<RunEvent>;
  readonly #callerSignal: AbortSignal | undefined;
  readonly #limits: Limits;
  #total: NodeJS.Timeout | undefined;
  #remainingMs: number;
  #runningSince = 0;
  #waits = 0;
  #isDisposed = false;
  readonly #stall: NodeJS.Timeout;
  #grace: NodeJS.Timeout | undefined;
  #slowListener: Promise<void> | undefined;
  #lastProgress = Number.NEGATIVE_INFINITY;

  constructor({ limits, signal, onEvent }: Pick<RunOptions, 'limits' | 'signal' | 'onEvent'>) {
    this.#listener = onEvent;
    this.#callerSignal = signal;
    this.#limits = limits;
    this.#remainingMs = limits.totalMs;
    this.#startClock();
    this.#stall = setTimeout(() => {
      if (this.#isAtWork(limits.stallMs)) this.#stall.refresh();
      else this.#stop(stalled(limits));
    }, limits.stallMs);
    if (signal?.aborted) this.#cancel();
    signal?.addEventListener('abort', this.#cancel);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Pending while the listener is catching up. */
  get slowListener(): Promise<void> | undefined {
    return this.#slowListener;
  }

  madeProgress(): void {
    this.#lastProgress = performance.now();
    this.#stall.refresh();
  }

  /** Time spent waiting for this counts towards neither limit. */
  async offTheClock<Result>(wait: Promise<Result>): Promise<Result> {
    if (this.#waits++ === 0) {
      clearTimeout(this.#total);
      this.#remainingMs -= performance.now() - this.#runningSince;
    }
    try {
      return await wait;
    } finally {
      if (--this.#waits === 0 && !this.#isDisposed) {
        this.#startClock();
        this.madeProgress();
      }
    }
  }

  receive(engineEvent: EngineEvent): void {
    const event = this.turn.apply(engineEvent, performance.now());
    if (event.type !== 'activity') this.emit(event);
    if (!['retry', 'notice', 'session'].includes(event.type)) this.madeProgress();
    if (this.turn.outage) this.#stop(this.turn.outage);
    if (this.turn.conclusion) {
      this.#grace ??= setTimeout(() => this.#controller.abort(), EXIT_GRACE_MS).unref();
    } else {
      clearTimeout(this.#grace);
      this.#grace = undefined;
    }
  }

  emit(event: RunEvent): void {
    const pending = this.#listener(event);
    if (!pending) return;
    const caughtUp = (): void => {
      if (this.#slowListener === waiting) this.#slowListener = undefined;
    };
    const waiting = pending.then(caughtUp, caughtUp);
    this.#slowListener = waiting;
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const timer of [this.#total, this.#stall, this.#grace]) clearTimeout(timer);
    this.#callerSignal?.removeEventListener('abort', this.#cancel);
    // A question that is still waiting its turn must not be put.
    this.#controller.abort();
  }

  readonly #cancel = (): void => {
    this.verdict = { status: 'cancelled', message: 'The run was cancelled.' };
    this.#controller.abort();
  };

  #startClock(): void {
    const limits = this.#limits;
    this.#runningSince = performance.now();
    this.#total = setTimeout(
      () => {
        const lately = Math.min(limits.stallMs, limits.totalMs / 2);
        this.#stop(timedOut(limits, performance.now() - this.#lastProgress < lately || this.#isAtWork(lately)));
      },
      Math.max(this.#remainingMs, 0),
    );
  }

  #isAtWork(withinMs: number): boolean {
    return this.#waits > 0 || this.turn.toolIsRunning || Boolean(this.#slowListener) || this.isBusy(withinMs);
  }

  #stop(verdict: Verdict): void {
    if (!this.turn.conclusion) this.verdict ??= verdict;
    this.#controller.abort();
  }
}

function timedOut({ totalMs }: Limits, neededMoreTime: boolean): Verdict {
  const message = neededMoreTime
    ? `It was still making progress at the limit of ${totalMs / 1000} s, so the limit was too short.`
    : `It reached the limit of ${totalMs / 1000} s with no recent sign of progress.`;
  return { status: 'timeout', message, neededMoreTime };
}

function stalled({ stallMs }: Limits): Verdict {
  return { status: 'stalled', message: `It showed no progress for ${stallMs / 1000} s.` };
}
