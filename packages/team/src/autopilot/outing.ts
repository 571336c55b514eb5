import { AtrisError, type Listener } from '@atris/core';
import {
  type BuildChoices,
  type BuildOptions,
  type BuildResult,
  type BuildSettings,
  type BuildSubject,
  gitProject,
  type Project,
  wayToLand,
} from '@atris/fleet';
import { Budget, type PipelineSettings } from '@atris/pipeline';
import type { Spending } from '@atris/store';
import { currentTarget } from '@atris/workspace';
import type { Member } from '../member.ts';
import type { Members } from '../members.ts';
import { type Crew, crewOf } from './crew.ts';
import type { Leg } from './leg.ts';

const DEFAULT_SECONDS = 3600;
const DEFAULT_BUDGET_USD = 10;
const MOST_SECONDS = 7 * 86_400;
const MOST_IDLE_LEGS = 3;
const STOP_POLL_MS = 200;

/** What missions and autopilot need of the atris that runs them. */
export interface TeamHost {
  project: Project;
  members: Members;
  settings: BuildSettings;
  /** `usualBudget` applies when neither the choices nor the settings have one. */
  pipelineSettings(choices: BuildChoices, usualBudget?: number): Promise<PipelineSettings>;
  build(
    subject: BuildSubject,
    options: Omit<BuildOptions, 'settings' | 'limits' | 'pipelineSettings'>,
  ): Promise<BuildResult>;
}

export interface RunOptions extends BuildChoices {
  signal?: AbortSignal;
  onEvent?: Listener;
  onLeg?(leg: Leg): void;
}

export type Ending = 'finished' | 'iterations' | 'time' | 'budget' | 'no-progress' | 'stopped' | 'cancelled';

export interface Bounds {
  legs: number;
  seconds: number;
  budgetUsd: number;
}

export interface Outlay {
  spending: Spending;
  /** What the budget counts for the runs of unknown cost. */
  allowanceUsd: number;
}

export type Step = () => Promise<Leg | undefined>;

/** A stretch of work with nobody watching: its legs, and the bounds that they share. */
export class Outing {
  readonly host: TeamHost;
  readonly options: RunOptions;
  readonly bounds: Bounds;
  readonly budget: Budget;
  readonly legs: Leg[] = [];
  readonly #stop = new AbortController();
  readonly #deadline: AbortSignal;
  readonly signal: AbortSignal;

  private constructor(host: TeamHost, options: RunOptions, bounds: Bounds, budget: Budget) {
    this.host = host;
    this.options = options;
    this.bounds = bounds;
    this.budget = budget;
    this.#deadline = AbortSignal.timeout(Math.ceil(bounds.seconds * 1000));
    this.signal = AbortSignal.any([this.#stop.signal, this.#deadline, ...(options.signal ? [options.signal] : [])]);
  }

  /** Refuses what cannot work before anything is spent, and saves the work of a run that was killed. */
  static async open(host: TeamHost, options: RunOptions, given: { legs: number; seconds?: number }): Promise<Outing> {
    const { legs, seconds = DEFAULT_SECONDS } = given;
    if (!Number.isInteger(legs) || legs < 1)
      throw new AtrisError('usage', 'The number of iterations or ticks must be a whole number from 1.');
    if (!(seconds > 0 && seconds <= MOST_SECONDS))
      throw new AtrisError('usage', 'The time limit must be above 0, and at most 7 days.');
    const { budget } = await host.pipelineSettings(options, DEFAULT_BUDGET_USD);
    const usd = budget?.usd ?? DEFAULT_BUDGET_USD;
    // Another member or the plain job would quietly take the seat of one that cannot be read.
    const [problem] = host.members.problems();
    if (problem) throw new AtrisError('settings', problem);
    const project = await gitProject(host.project);
    await wayToLand(project, (await currentTarget(project.repository)).branch, options);
    const bounds = { legs, seconds, budgetUsd: usd };
    // Nobody is there to notice that the builder reports no cost.
    const shared = new Budget(host.project, budget && { ...budget, allowsForUnknown: true });
    return new Outing(host, { ...options, budget: usd }, bounds, shared);
  }

  get outlay(): Outlay {
    return { spending: this.budget.spending(), allowanceUsd: this.budget.allowanceUsd };
  }

  crewUnder(owner?: Member, runner?: string): Crew {
    return crewOf(this.host.members, this.options, owner, runner);
  }

  /** Takes the steps that `next` offers, until it has none or a bound is met. */
  async repeat(next: () => Step | undefined, isStopping: () => boolean = () => false): Promise<Ending> {
    const poll = setInterval(() => isStopping() && this.#stop.abort(), STOP_POLL_MS);
    try {
      for (;;) {
        if (this.signal.aborted) return this.#interruption();
        const step = next();
        const isSpent = Boolean(await this.budget.exhaustion());
        if (!step) return isSpent && this.legs.at(-1)?.isProgress === false ? 'budget' : 'finished';
        if (isSpent) return 'budget';
        if (this.legs.length >= this.bounds.legs) return 'iterations';
        if (this.#isIdle()) return 'no-progress';
        const leg = await step().catch(async (error) => {
          if (!this.signal.aborted && !(await this.budget.exhaustion())) throw error;
          return undefined;
        });
        if (!leg) continue;
        this.legs.push(leg);
        this.options.onLeg?.(leg);
      }
    } finally {
      clearInterval(poll);
    }
  }

  /** Gives `work` a signal that also fires once `isOver` says so. */
  async until<Result>(isOver: () => boolean, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const over = new AbortController();
    const poll = setInterval(() => isOver() && over.abort(), STOP_POLL_MS);
    return work(AbortSignal.any([this.signal, over.signal])).finally(() => clearInterval(poll));
  }

  #isIdle(): boolean {
    return this.legs.length >= MOST_IDLE_LEGS && !this.legs.slice(-MOST_IDLE_LEGS).some(({ isProgress }) => isProgress);
  }

  #interruption(): Ending {
    return this.#stop.signal.aborted ? 'stopped' : this.#deadline.aborted ? 'time' : 'cancelled';
  }
}
