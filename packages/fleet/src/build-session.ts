import type { Limits, Lineup, Worker } from '@atris/dispatch';
import type { AccessNeeds, Budget, BudgetQuestion, PipelineChoices, PipelineSettings } from '@atris/pipeline';
import type { CheckoutWatch } from '@atris/workspace';
import pLimit, { type LimitFunction } from 'p-limit';
import type { LiveTask } from './control/live-task.ts';
import { whenFree } from './control/waiting.ts';
import { Crew } from './crew.ts';
import type { Courier } from './elsewhere/courier.ts';
import type { Outbox } from './elsewhere/outbox.ts';
import type { LandingOptions, LandingSession } from './session.ts';

export const DEFAULT_WORKERS = 4;

/** What the user chose for a build. It is stored, so that `--resume` goes on in the same way. */
export interface BuildChoices extends PipelineChoices, Pick<LandingOptions, 'land' | 'draft'> {
  verify?: string;
  yolo?: boolean;
  /** How many engines work at once. */
  workers?: number;
  /** How many workers get each task. */
  bestOf?: number;
  timeout?: number;
  stall?: number;
}

export interface BuildOptions extends BuildChoices, LandingOptions {
  limits(choices: BuildChoices): (worker: Worker) => Limits;
  pipelineSettings(choices: BuildChoices): Promise<PipelineSettings>;
  /** Has the drafts written on other machines. Checks, judging and landing stay here. */
  courier?: Courier;
  /** Set on such a machine. It names the task's check to its engine, but neither runs nor permits it. */
  isForOthers?: boolean;
  askForBudget?: BudgetQuestion;
  /** That of a longer run, of which this build is one step. */
  sharedBudget?: Budget;
  offerEveryday?: AccessNeeds['offer'];
  /** Called once, when it is known which tasks will be built. */
  onTasks?(tasks: readonly { id: string; title: string }[]): void;
}

export interface BuildPlan {
  id: string;
  target: string;
  tasks: string[];
  choices: BuildChoices;
  /** Those that were cancelled before they started, which `--resume` must not start. */
  cancelled?: string[];
}

/** What the tasks of one build command share until their work is ready to be proven. */
export class BuildSession {
  readonly landing: LandingSession;
  readonly plan: BuildPlan;
  readonly options: BuildOptions;
  readonly lineup: Lineup;
  readonly crew: Crew;
  readonly watch: CheckoutWatch;
  readonly outbox: Outbox | undefined;
  readonly limitsFor: (worker: Worker) => Limits;
  readonly #workers: LimitFunction;
  #everyday: Promise<boolean | undefined> | undefined;

  constructor(
    landing: LandingSession,
    plan: BuildPlan,
    options: BuildOptions,
    parts: { lineup: Lineup; watch: CheckoutWatch; outbox?: Outbox },
  ) {
    const { workers = DEFAULT_WORKERS, bestOf = 1 } = options;
    this.landing = landing;
    this.plan = plan;
    this.options = options;
    this.lineup = parts.lineup;
    this.crew = new Crew(parts.lineup, plan.tasks.length === 1 && bestOf === 1);
    this.watch = parts.watch;
    this.outbox = parts.outbox;
    this.limitsFor = options.limits(options);
    this.#workers = pLimit(options.workers === undefined ? Math.max(workers, bestOf) : workers);
  }

  /** The user is asked once, however many workers want to know. */
  get offerEveryday(): AccessNeeds['offer'] {
    const { offerEveryday: offer } = this.options;
    return (
      offer &&
      ((commands) => {
        this.#everyday ??= offer(commands);
        return this.#everyday;
      })
    );
  }

  liveTask(id: string): LiveTask {
    return this.landing.live?.find(id) as LiveTask;
  }

  /** Runs `work` when one of the build's workers is free. Rejects if the task is cancelled before then. */
  async withWorker<Result>(task: string, work: () => Promise<Result>): Promise<Result> {
    this.landing.working += 1;
    try {
      return await whenFree(this.#workers, work, this.liveTask(task).cancellation);
    } finally {
      this.landing.working -= 1;
    }
  }
}
