import { messageOf } from '@atris/core';
import { locateBinary } from '@atris/runner';
import type { Candidate, Facts, Source } from '@atris/selector';
import { inspectAccount } from './account.ts';
import type { DispatchContext } from './context.ts';
import { canLimitShell, guardRefusal } from './guards/narrow.ts';
import { activeCoolings } from './health.ts';
import { loadExactly, outsideAllowedRoots, type Worker, withSettings } from './worker.ts';

/** What the router passes over without a word. */
export const NOT_OFFERED = 'not installed';

export interface Needs {
  writes: boolean;
  /** Why the caller cannot use this worker, if it cannot. */
  refusalOf?(worker: Worker): string | undefined;
}

/** Looks at candidates as this machine has them, each once. */
export class Readiness {
  readonly #context: DispatchContext;
  readonly #needs: Needs;
  readonly #looks = new Map<string, Promise<Worker | string>>();

  constructor(context: DispatchContext, needs: Needs) {
    this.#context = context;
    this.#needs = needs;
  }

  facts(): Facts {
    return {
      now: Date.now(),
      coolings: activeCoolings(this.#context),
      obstacle: async (candidate, source) => {
        const found = await this.look(candidate, source);
        return typeof found === 'string' ? found : undefined;
      },
    };
  }

  /** The worker, or why it cannot run. */
  look(candidate: Candidate, { automatic = false }: Source): Promise<Worker | string> {
    const key = JSON.stringify([candidate.engine, candidate.model, candidate.effort, automatic]);
    const look = this.#looks.get(key) ?? this.#lookAfresh(candidate, automatic).catch(messageOf);
    this.#looks.set(key, look);
    return look;
  }

  /** Why this worker may not take the job, wherever it was named. */
  refusalOf(worker: Worker): string | undefined {
    const { id, abilities } = worker.engine;
    if (this.#needs.writes && abilities.onlyReads) return `${id} only answers questions; build with another engine.`;
    return outsideAllowedRoots(this.#context, worker.engine) ?? this.#needs.refusalOf?.(worker);
  }

  async #guardRefusal(worker: Worker): Promise<string | undefined> {
    if (canLimitShell(worker.engine)) return undefined;
    const rules = await this.#context.guards?.();
    return guardRefusal(worker, rules?.guards ?? [], { writes: this.#needs.writes });
  }

  async #lookAfresh(candidate: Candidate, automatic: boolean): Promise<Worker | string> {
    const binary = automatic && this.#context.catalog.find(candidate.engine)?.binary;
    if (binary && !locateBinary({ id: candidate.engine, cli: { binary } }, this.#context.env)) return NOT_OFFERED;
    const worker = withSettings(await loadExactly(this.#context, candidate.engine), candidate);
    if (
      automatic &&
      (worker.missing || worker.engine.caution || (this.#needs.writes && worker.engine.abilities.onlyReads))
    )
      return NOT_OFFERED;
    const obstacle = worker.missing?.split('\n', 1)[0] ?? this.refusalOf(worker) ?? (await this.#guardRefusal(worker));
    // A worker that the user named is simply tried: a login check is slower than its failure, and can be wrong.
    if (obstacle || !automatic) return obstacle ?? worker;
    const account = await inspectAccount(this.#context, worker);
    return account.loggedIn === false ? `Not logged in. Log in: ${worker.engine.login?.fix}` : { ...worker, account };
  }
}
