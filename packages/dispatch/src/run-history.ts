import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { AtrisError, type Receipt, type RunEvent } from '@atris/core';
import { endLeftovers } from '@atris/process';
import { readRunLog, type Store } from '@atris/store';
import { removeAbandonedSnapshot } from './conversation.ts';

const CANCEL_PATIENCE_MS = 15_000;
const POLL_MS = 50;

/** Past and current runs, from every atris process of this user. */
export class RunHistory {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. */
  async list(limit = 20): Promise<Receipt[]> {
    await this.#settleAbandoned();
    return this.#store.runs.list(limit);
  }

  /** `reference` is an id, any part that only one id has, or `latest`. */
  async find(reference: string): Promise<Receipt> {
    await this.#settleAbandoned();
    const { runs } = this.#store;
    const exact = runs.get(reference);
    const [match, another] = reference === 'latest' ? runs.list(1) : exact ? [exact] : runs.matching(reference);
    if (another) throw new AtrisError('usage', `"${reference}" matches several runs; give more of the id.`);
    if (match) return match;
    throw new AtrisError(
      'usage',
      reference === 'latest' ? 'There are no runs yet.' : `There is no run "${reference}"; \`atris runs\` lists them.`,
    );
  }

  /** The run's log so far, and with `follow` all that comes until it ends. */
  async *events(
    { id, dir }: Receipt,
    { follow = false, signal }: { follow?: boolean; signal?: AbortSignal } = {},
  ): AsyncGenerator<RunEvent> {
    if (existsSync(dir)) yield* readRunLog(dir, () => follow && !signal?.aborted && this.#store.runs.isRunning(id));
  }

  /** Asks the run's owner to cancel it, and waits until it has ended. */
  async cancel(reference: string): Promise<Receipt> {
    const receipt = await this.find(reference);
    if (receipt.status !== 'running')
      throw new AtrisError('usage', `Run ${receipt.id} has already ended, as ${receipt.status}.`);
    this.#store.runs.requestCancel(receipt);
    for (let waited = 0; this.#store.runs.isRunning(receipt.id); waited += POLL_MS) {
      if (waited > CANCEL_PATIENCE_MS) {
        throw new AtrisError(
          'failed',
          `The atris process that owns run ${receipt.id} is not responding; if it is suspended, resume it.`,
        );
      }
      await sleep(POLL_MS);
    }
    return this.find(receipt.id);
  }

  /** Removes the ended runs that started before `time`, and returns how many. */
  async prune(time: Date): Promise<number> {
    await this.#settleAbandoned();
    this.#store.turns.prune(time);
    return this.#store.runs.prune(time);
  }

  async #settleAbandoned(): Promise<void> {
    for (const { owner, receipt } of this.#store.runs.abandoned()) {
      await endLeftovers(owner);
      removeAbandonedSnapshot(this.#store, receipt);
      const saving = receipt.task ? `; \`atris task show ${receipt.task}\` in the project saves it to a branch` : '';
      const work = receipt.kind === 'build' ? ` Its work was left in ${receipt.cwd}${saving}.` : '';
      this.#store.runs.finish({
        ...receipt,
        status: 'interrupted',
        message: `atris ended while this was running.${work}`,
      });
    }
  }
}
