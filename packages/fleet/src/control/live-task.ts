import { AtrisError, type Listener } from '@atris/core';
import { excerpt } from '@atris/pipeline';
import type { Inbox } from './inbox.ts';
import type { EndState, TaskLog } from './task-log.ts';
import { unlessAborted } from './waiting.ts';

export const TASK_CANCELLED = 'It was cancelled.';

export interface TaskHost {
  /** That of the whole build or plan. */
  signal?: AbortSignal;
  /** Stores what has happened, and hears of requests to cancel. */
  sync(): void;
  /** Is given work that a cancelled task no longer waits for. */
  adopt(work: Promise<unknown>): void;
}

/** One task in the process that runs it, where it can be watched, sent messages and cancelled. */
export class LiveTask {
  readonly id: string;
  readonly inbox: Inbox;
  /** Aborts when this task is cancelled, or all of them are. */
  readonly signal: AbortSignal;
  readonly #own = new AbortController();
  readonly #log: TaskLog;
  readonly #host: TaskHost;

  constructor({ id, inbox, log }: { id: string; inbox: Inbox; log: TaskLog }, host: TaskHost) {
    this.id = id;
    this.inbox = inbox;
    this.#log = log;
    this.#host = host;
    this.signal = AbortSignal.any([this.#own.signal, ...(host.signal ? [host.signal] : [])]);
  }

  /** Aborts only when this one task is cancelled. */
  get cancellation(): AbortSignal {
    return this.#own.signal;
  }

  get isCancelled(): boolean {
    return this.#own.signal.aborted;
  }

  cancel(): void {
    this.#own.abort(new AtrisError('cancelled', TASK_CANCELLED));
  }

  /** For the moment before a step that cannot be taken back, so it does not wait for the next poll. */
  isCancelledByNow(): boolean {
    this.#host.sync();
    return this.isCancelled;
  }

  /** For work that other tasks may share, such as a check or a review, and that so cannot be stopped for one. */
  unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    return unlessAborted(work, this.cancellation).catch((error) => {
      this.#host.adopt(work);
      throw error;
    });
  }

  recording(listener: Listener): Listener {
    return (event) => {
      if (this.#log.hasEnded) return;
      this.#log.add(event);
      return listener(event);
    };
  }

  /** Returns a warning for each message that came to nothing, which `listener` is told too. */
  async end(state: EndState, listener: Listener): Promise<string[]> {
    const warnings = this.inbox
      .close()
      .map(({ text }) => `${this.id} ended before a worker had acted on the message "${excerpt(text, 200)}".`);
    for (const message of warnings) await listener({ type: 'notice', message });
    this.#log.end(state);
    this.#host.sync();
    return warnings;
  }
}
