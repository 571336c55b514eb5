import type { Listener } from '@atris/core';
import type { Lineup, Shift, Worker } from '@atris/dispatch';

/** Picks the first worker of a shift from the job's ready team, the lead first. */
export type Preference = (team: readonly Worker[]) => Worker | undefined;

export interface Shifting {
  onEvent: Listener;
  /** Ends a wait for a worker that is cooling. */
  signal: AbortSignal | undefined;
  usualJob?: string;
  prefer?: Preference;
  /** The worker to start with, where that is known already. */
  first?: Worker;
}

const nameOf = ({ engine, model, effort }: Worker): string => `${engine.id} ${model} ${effort}`;

/** Spreads the tasks of a build over the job's team. */
export class Crew {
  readonly #lineup: Lineup;
  readonly #isAlone: boolean;
  readonly #load = new Map<string, number>();

  /** `isAlone` is for one task with one worker, which goes to the lead without a look at the others. */
  constructor(lineup: Lineup, isAlone: boolean) {
    this.#lineup = lineup;
    this.#isAlone = isAlone;
  }

  /** By default the least busy worker starts. If it goes down, the roster's order decides who takes over. */
  async work(
    job: Parameters<Lineup['run']>[0],
    { onEvent, signal, usualJob = 'build', prefer, first: known }: Shifting,
  ): Promise<Shift> {
    const lineup = this.#lineup.fork({ onEvent, signal, usualJob });
    const team = known ? [known] : this.#isAlone && !prefer ? [await lineup.lead()] : await lineup.team();
    const loadOf = (worker: Worker): number => this.#load.get(nameOf(worker)) ?? 0;
    const first = prefer?.(team) ?? team.reduce((least, worker) => (loadOf(worker) < loadOf(least) ? worker : least));
    this.#load.set(nameOf(first), loadOf(first) + 1);
    try {
      return await lineup.run(job, first);
    } finally {
      this.#load.set(nameOf(first), loadOf(first) - 1);
    }
  }
}
