import type { Listener, Stage, StageName, Usage } from '@atris/core';
import { type Answer, type Job, UNKNOWN_USAGE, type Worker, withPrep } from '@atris/dispatch';
import { datedId, type TurnRecord } from '@atris/store';
import type { TurnContext } from './context.ts';
import type { Pipeline } from './pipeline.ts';

const STAGES: readonly StageName[] = ['evaluate', 'enhance', 'route', 'execute', 'judge', 'revise'];
const STORED_TEXT = 20_000;

export interface TurnFacts {
  /** As typed. */
  prompt: string;
  /** For a build. */
  task?: string;
  /** The turns before it in its conversation, oldest first. */
  earlier?: readonly TurnRecord[];
  onEvent?: Listener;
}

/** A stage while it is going on. */
export interface Step {
  stage: Stage;
  /** The way to an engine from a stage: within the budget, and on the record. */
  run(job: Job): Promise<Answer>;
}

/** A turn's record, with the last pass through each of the six stages. */
export interface TurnReport extends TurnRecord {
  stages: Stage[];
}

/** One prompt on its way through the stages. Its record is stored as it grows, so a crash loses little. */
export class Turn {
  readonly pipeline: Pipeline;
  readonly context: TurnContext;
  readonly prompt: string;
  readonly earlier: readonly TurnRecord[];
  readonly onEvent: Listener;
  readonly record: TurnRecord;
  /** What a person has added to the prompt while its workers were at it. */
  readonly messages = new Set<string>();
  readonly #start = performance.now();
  readonly #prepped: (job: Job) => Promise<Answer>;

  constructor(pipeline: Pipeline, { prompt, task, earlier = [], onEvent = () => {} }: TurnFacts) {
    const { context, mode } = pipeline;
    const startedAt = new Date().toISOString();
    const id = datedId(startedAt);
    this.pipeline = pipeline;
    this.context = context;
    this.prompt = prompt;
    this.earlier = earlier;
    this.onEvent = onEvent;
    this.#prepped = withPrep(context);
    this.record = {
      id,
      conversation: task ? null : (earlier[0]?.conversation ?? id),
      task: task ?? null,
      root: context.root,
      prompt: context.secrets.mask(prompt.slice(0, 2 * STORED_TEXT)).slice(0, STORED_TEXT),
      startedAt,
      mode,
      status: 'running',
      kind: 'task',
      tier: 'balanced',
      ...{ elapsedMs: null, reason: null, floor: null, plan: null, judgement: null, snapshot: null, session: null },
      ...{ trail: [], checks: [], changes: [], warnings: [], text: '' },
      spending: pipeline.budget.spending([]),
    };
  }

  async stage<Result>(
    name: StageName,
    work: (step: Step) => Promise<Result>,
    { worker, part }: { worker?: Worker; part?: string } = {},
  ): Promise<Result> {
    const start = performance.now();
    const stage = { ...blankStage(name), part, engine: worker?.engine.id ?? null, model: worker?.model ?? null };
    this.record.trail.push(stage);
    await this.#announce(stage);
    try {
      return await work({ stage, run: (job) => this.#run(stage, job) });
    } finally {
      stage.elapsedMs = Math.round(performance.now() - start);
      stage.detail = this.context.secrets.mask(stage.detail);
      if (stage.runs.length > 0) this.update();
      await this.#announce(stage);
    }
  }

  async skip(name: StageName, why: string): Promise<void> {
    const stage = { ...blankStage(name), skipped: true, detail: this.context.secrets.mask(why), elapsedMs: 0 };
    this.record.trail.push(stage);
    await this.#announce(stage);
  }

  async notice(message: string): Promise<void> {
    await this.onEvent({ type: 'notice', message: this.context.secrets.mask(message) });
  }

  warn(text: string): void {
    this.record.warnings = [...new Set([...this.record.warnings, this.context.secrets.mask(text)])];
  }

  update(changes: Partial<TurnRecord> = {}): void {
    const runs = this.record.trail.flatMap((stage) => stage.runs);
    Object.assign(this.record, changes, { spending: this.pipeline.budget.spending([...new Set(runs)]) });
    this.context.store.turns.save({ ...this.record, text: this.record.text.slice(0, STORED_TEXT) });
  }

  async end(status: 'ok' | 'failed' | 'cancelled', reason: string | null): Promise<TurnReport> {
    for (const name of STAGES.filter((each) => !this.record.trail.some((stage) => stage.name === each)))
      await this.skip(name, status === 'ok' ? 'Not needed.' : 'Not reached.');
    const elapsedMs = Math.round(performance.now() - this.#start);
    this.update({ status, reason: reason && this.context.secrets.mask(reason), elapsedMs });
    return reportOf(this.record);
  }

  async #run(stage: Stage, job: Job): Promise<Answer> {
    const { budget } = this.pipeline;
    const { onEvent: listener = this.onEvent } = job;
    const isAside = job.kind === 'triage' || job.kind === 'judge';
    const onEvent: Listener = (event) => {
      if (event.type === 'run-start') {
        stage.runs.push(event.receipt.id);
        this.update();
      }
      if (event.type === 'run-end') {
        const { usd, isEstimate, unknownRuns } = budget.spending(stage.runs);
        stage.usage = { ...addTokens(stage.usage, event.receipt.usage), costUsd: unknownRuns > 0 ? null : usd };
        stage.costIsEstimate = isEstimate;
      }
      // Only the worker speaks to the user.
      return isAside && event.type === 'text' ? undefined : listener(event);
    };
    const { signal = this.pipeline.signal, task = this.record.task ?? undefined } = job;
    const answer = await budget.meter({ ...job, task, signal, onEvent }, this.#prepped);
    Object.assign(stage, { engine: answer.engine, model: answer.model.used ?? answer.model.asked });
    return answer;
  }

  #announce(stage: Stage): ReturnType<Listener> {
    return this.onEvent({ type: 'stage', turn: this.record.id, stage: { ...stage, runs: [...stage.runs] } });
  }
}

export function reportOf(record: TurnRecord): TurnReport {
  const stages = STAGES.map((name) => {
    const passes = record.trail.filter((stage) => stage.name === name);
    return passes.findLast(({ skipped }) => !skipped) ?? passes.at(-1) ?? { ...blankStage(name), skipped: true };
  });
  return { ...record, stages };
}

function blankStage(name: StageName): Stage {
  const unknown = { engine: null, model: null, elapsedMs: null, usage: UNKNOWN_USAGE };
  return { name, skipped: false, ...unknown, detail: '', costIsEstimate: false, runs: [] };
}

function addTokens(total: Usage, more: Usage): Omit<Usage, 'costUsd'> {
  const sum = (field: keyof Usage): number | null =>
    more[field] === null ? total[field] : (total[field] ?? 0) + more[field];
  return {
    inputTokens: sum('inputTokens'),
    cachedInputTokens: sum('cachedInputTokens'),
    outputTokens: sum('outputTokens'),
  };
}
