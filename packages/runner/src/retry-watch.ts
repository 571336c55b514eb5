import type { RetryCause } from '@atris/core';

// An engine that is still failing in the same way after this long will usually go on for minutes.
const PATIENCE_MS: Record<RetryCause, number> = { auth: 1500, quota: 1500, connection: 1500, server: 8000 };

/**
 * Tells an outage from a hiccup. It decides only when a notice arrives, never on a timer:
 * the silence after a notice may be a model that is thinking.
 */
export class RetryWatch {
  readonly #firstSeen = new Map<RetryCause, number>();

  /** Records a retry notice, and says whether it is time to give up. */
  isOutage(cause: RetryCause, now: number): boolean {
    const first = this.#firstSeen.get(cause) ?? now;
    this.#firstSeen.set(cause, first);
    return now - first >= PATIENCE_MS[cause];
  }

  recovered(): void {
    this.#firstSeen.clear();
  }
}
