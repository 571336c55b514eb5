import { setTimeout as sleep } from 'node:timers/promises';
import { AtrisError, type Effort, type Listener, localTime } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import {
  type Assessment,
  assess,
  type Candidate,
  isSameWorker,
  type Job,
  kindInName,
  knownJobs,
  listsFor,
  resolveJob,
  type Source,
  select,
} from '@atris/selector';
import type { DispatchContext } from './context.ts';
import { staleDefault } from './default-engine.ts';
import { coolingMs, isDown } from './health.ts';
import type { Answer } from './job.ts';
import { type Needs, NOT_OFFERED, Readiness } from './readiness.ts';
import { sourcesOf } from './sources.ts';
import { loadWorker, type Worker, withSettings } from './worker.ts';

// A worker that fails again after each wait is not coming back by itself.
const MOST_WAITS = 3;
const WAIT_POLL_MS = 1000;

export interface WorkerChoice {
  /** Wins over `job`, and is never replaced. */
  engine?: string;
  job?: string;
  /** Is never replaced either, so there is no handover. */
  model?: string;
  effort?: Effort;
  /** When every worker is cooling, wait for the first to return. */
  wait?: boolean;
}

export interface LineupOptions extends WorkerChoice, Needs {
  /** The job when the caller names none. Where no roster sets it, or the worker is named, its kind's job. */
  usualJob: string;
  /** Why a worker that is ready may not take this one job. It is not asked of a named engine. */
  objectionTo?(worker: Worker): Promise<string | undefined>;
  /** Why a run is of no use, though its worker was not down. The next worker then takes over. */
  faultOf?(answer: Answer): string | undefined;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface Shift {
  last: Answer;
  /** Whose run that was. */
  worker: Worker;
  /** Set when the last worker went down and nobody could take over: each worker with its reason. */
  nobodyLeft?: string;
}

/** Who does one job: the worker that leads, and those that take over when it is down. */
export class Lineup {
  /** Whether another worker may take over. */
  readonly handsOver: boolean;
  /** Those that the latest look for a worker passed over. */
  absent: readonly Assessment[] = [];
  readonly #context: DispatchContext;
  readonly #options: LineupOptions;
  readonly #job: Job;
  readonly #sources: Source[];
  readonly #readiness: Readiness;
  readonly #named: string | undefined;
  readonly #announced: Set<string>;
  #tried: { candidate: Candidate; reason: string; returns: boolean }[] = [];
  #waits = 0;
  #lead: Promise<Worker> | undefined;

  constructor(context: DispatchContext, options: LineupOptions, origin?: Lineup) {
    const { engine, job, model, usualJob } = options;
    coolingMs(context);
    this.#context = context;
    this.#options = options;
    this.#announced = new Set(origin ? origin.#announced : []);
    this.#readiness = origin ? origin.#readiness : new Readiness(context, options);
    // A flag beats the environment, so --job beats ATRIS_ENGINE.
    const fromEnvironment = engine === undefined && job === undefined && context.env.ATRIS_ENGINE?.trim();
    const stale = fromEnvironment && staleDefault(context);
    if (stale) throw new AtrisError('settings', stale);
    this.#named = engine ?? (fromEnvironment || undefined);
    this.handsOver = this.#named === undefined && model === undefined;
    // A named engine needs no roster, so a broken one is no obstacle to it.
    const needsNoRoster = this.#named !== undefined && job === undefined;
    this.#sources = origin ? origin.#sources : needsNoRoster ? [] : sourcesOf(context);
    const isUsualSet = this.handsOver && knownJobs(this.#sources).some(({ name }) => name === usualJob);
    this.#job = findJob(job ?? (isUsualSet ? usualJob : (kindInName(usualJob) ?? usualJob)), this.#sources);
  }

  /** For one more task. It reads no roster and checks no login again, but knows who is cooling by now. */
  fork(changes: Partial<Pick<LineupOptions, 'usualJob' | 'objectionTo' | 'faultOf' | 'onEvent' | 'signal'>>): Lineup {
    return new Lineup(this.#context, { ...this.#options, ...changes }, this);
  }

  /** Rejects when nobody can run, so a caller may ask before it changes anything. */
  lead(): Promise<Worker> {
    this.#lead ??= this.#named === undefined ? this.#firstOfJob() : this.#byName(this.#named);
    return this.#lead;
  }

  /** The lead, and the other ready workers of the list that it leads. */
  async team(): Promise<Worker[]> {
    const lead = await this.lead();
    const list = listsFor(this.#job, this.#sources).find(
      ({ source, job }) => source.layer === lead.pick?.layer && job.name === lead.pick.job,
    );
    if (!list) return [lead];
    const facts = this.#readiness.facts();
    const all = await Promise.all(
      (await list.source.candidatesFor(list.job)).map((candidate) => assess(candidate, list, facts)),
    );
    const absent = all.filter(({ state }) => state !== 'ready');
    return Promise.all(all.filter(({ state }) => state === 'ready').map((each) => this.#take(each, absent)));
  }

  /** Gives the job to each worker in turn, until one is not down. A worker that fails the task is not replaced. */
  async run(attempt: (worker: Worker, earlier: readonly Answer[]) => Promise<Answer>, first?: Worker): Promise<Shift> {
    const runs: Answer[] = [];
    for (let worker = first ?? (await this.lead()); ; ) {
      const last = await attempt(worker, runs);
      runs.push(last);
      last.attempts = runs.map(({ engine, status }) => ({ engine, status }));
      const cools = isDown(last.outcome);
      const isAway = cools || last.status === 'unavailable';
      const fault = isAway ? `is down (${last.status})` : this.#options.faultOf?.(last);
      if (!this.handsOver || !fault) return { last, worker };

      const candidate = { engine: worker.engine.id, model: worker.pick?.model };
      this.#tried.push({ candidate, reason: isAway ? `${last.status}: ${last.message}` : fault, returns: cools });
      const next = await this.#next();
      if (typeof next === 'string') return { last, worker, nobodyLeft: next };
      last.handedOverTo = next.engine.id;
      this.#context.store.runs.amend(last.id, { handedOverTo: next.engine.id });
      const [down, heir] = [nameOf(candidate), nameOf({ engine: next.engine.id, model: next.pick?.model })];
      await this.#say(down === heir ? `${down} tries again.` : `${down} ${fault}, so ${heir} takes over.`);
      worker = next;
    }
  }

  async #byName(name: string): Promise<Worker> {
    const worker = withSettings(await loadWorker(this.#context, name), this.#options);
    const refusal = this.#readiness.refusalOf(worker);
    if (refusal) throw new AtrisError('usage', refusal);
    const model = this.#options.model === undefined ? undefined : worker.model;
    return { ...worker, pick: { job: this.#job.name, layer: 'named', model } };
  }

  async #firstOfJob(): Promise<Worker> {
    const { name, kind } = this.#job;
    if (!knownJobs(this.#sources).some((job) => job.name === name))
      await this.#say(`No roster sets "${name}", so it is taken as a ${kind} job.`);
    for (const source of this.#sources) {
      for (const message of (await source.complaints?.([name, kind])) ?? []) await this.#say(message);
    }
    const next = await this.#next();
    if (typeof next === 'string') {
      // A rule that cannot be read stops every worker, and is no fault of theirs.
      await this.#context.guards?.();
      throw new AtrisError('no-engine', next);
    }
    const { model } = this.#options;
    if (model === undefined) return next;
    // The lead keeps a model of its own vendor's. Any other engine that is known by the model's name takes that.
    const owner = this.#context.catalog.ofModel(model);
    const isOwn = !owner || owner.package === next.entry.package || !next.entry.closedMenu;
    return this.#byName(isOwn ? next.engine.id : owner.id);
  }

  /** The next ready worker, or why there is none. */
  async #next(): Promise<Worker | string> {
    const facts = this.#readiness.facts();
    const isCooling = ({ engine }: Candidate): boolean => facts.coolings.some((cooling) => cooling.engine === engine);
    const obstacle: typeof facts.obstacle = async (candidate, source) => {
      // However short its cooling, a worker gets one try at a job.
      const tried = this.#tried.find(
        (each) => isSameWorker(each.candidate, candidate) && !(each.returns && isCooling(candidate)),
      );
      if (tried) return tried.reason;
      const found = await this.#readiness.look(candidate, source);
      return typeof found === 'string' ? found : this.#options.objectionTo?.(found);
    };
    const { chosen, passedOver } = await select(this.#job, this.#sources, { ...facts, obstacle });
    const absent = passedOver.filter(({ reason }) => reason !== NOT_OFFERED);
    this.absent = absent;
    if (chosen) return this.#take(chosen, absent);

    const returnsAt = Math.min(...absent.flatMap((each) => each.returnsAt ?? []));
    if (!this.#options.wait || returnsAt === Number.POSITIVE_INFINITY || this.#waits === MOST_WAITS)
      return nobodyFor(this.#job, absent, returnsAt);
    for (const each of absent) await this.#say(describe(each));
    await this.#waitUntil(returnsAt, facts.coolings.length);
    return this.#next();
  }

  async #take({ candidate, source, job }: Assessment, absent: readonly Assessment[]): Promise<Worker> {
    const untried = absent.filter(
      (each) =>
        each.state !== 'expired' &&
        !each.source.automatic &&
        !this.#tried.some((tried) => isSameWorker(tried.candidate, each.candidate)),
    );
    for (const each of untried) await this.#say(`Passed over ${describe(each)}`);
    const found = (await this.#readiness.look(candidate, source)) as Worker;
    const { model, maxSeconds, prep } = candidate;
    // A backup that lacks the asked effort keeps its own. The lead must have it.
    const { effort = found.effort } = this.#options;
    const keepsOwn = this.#tried.length > 0 && effort && !found.engine.efforts?.includes(effort);
    return {
      ...(keepsOwn ? found : withSettings(found, { effort })),
      pick: { job, layer: source.layer, model, maxSeconds, prep },
    };
  }

  /** Also ends early when someone clears a cooling. */
  async #waitUntil(time: number, coolings: number): Promise<void> {
    const { signal } = this.#options;
    this.#waits += 1;
    await this.#say(`Nobody can take ${this.#job.name} now. Waiting until ${localTime(time)}.`);
    while (Date.now() < time && this.#readiness.facts().coolings.length >= coolings) {
      await sleep(Math.min(WAIT_POLL_MS, time - Date.now()), undefined, { signal });
    }
    this.#tried = this.#tried.filter(({ returns }) => !returns);
  }

  async #say(message: string): Promise<void> {
    if (this.#announced.has(message)) return;
    this.#announced.add(message);
    await this.#options.onEvent?.({ type: 'notice', message });
  }
}

export function findJob(written: string, sources: readonly Source[]): Job {
  const job = resolveJob(written, sources);
  const names = knownJobs(sources).map(({ name }) => name);
  // A slip in "security review" still has a kind word in it, and would quietly go to the plain review list.
  const isSlip = job && !names.includes(job.name) && didYouMean(job.name, names, 2);
  if (job && !isSlip) return job;
  throw new AtrisError(
    'usage',
    `There is no job "${written}".${didYouMean(written, names) || ` Use ${names.join(', ')}.`}`,
  );
}

export function nameOf({ engine, model }: Candidate): string {
  return model ? `${engine} (${model})` : engine;
}

function describe({ candidate, state, reason, returnsAt }: Assessment): string {
  return `${nameOf(candidate)}: ${returnsAt ? `cooling until ${localTime(returnsAt)}, after` : `${state},`} ${reason}`;
}

function nobodyFor(job: Job, absent: readonly Assessment[], returnsAt: number): string {
  if (absent.length === 0) return 'No engine is ready; `atris engine doctor` gives the fix for each.';
  const way =
    returnsAt === Number.POSITIVE_INFINITY
      ? '`atris engine doctor` gives the fix for each engine.'
      : `The first returns at ${localTime(returnsAt)}. --wait waits for that, and \`atris engine health --clear\` ends the cooling now.`;
  return [`Nobody can take ${job.name}:`, ...absent.map((each) => `  ${describe(each)}`), way].join('\n');
}
