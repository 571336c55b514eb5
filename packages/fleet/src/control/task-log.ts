import type { AtrisEvent } from '@atris/core';
import type { Pipeline } from '@atris/pipeline';
import type { FleetEntry, FleetProgress } from '@atris/store';
import { advance, WAITING } from './progress.ts';

const LONGEST_ACTIVITY = 200;

export type EndState = 'done' | 'failed' | 'cancelled';

/** Turns a task's events into what other processes see of it. It gathers them, and stores nothing itself. */
export class TaskLog {
  readonly #pipeline: Pipeline;
  readonly #title: string;
  readonly #runs: string[] = [];
  #entries: FleetEntry[] = [];
  #progress = WAITING;
  #openRuns = 0;
  #isChanged = false;
  #startedAt: number | null = null;
  #end: { state: EndState; at: number } | undefined;

  constructor(pipeline: Pipeline, title: string) {
    this.#pipeline = pipeline;
    this.#title = this.#mask(title);
  }

  get hasEnded(): boolean {
    return this.#end !== undefined;
  }

  get progress(): FleetProgress {
    const { stage, activity, workers } = this.#progress;
    const { usd, isEstimate, unknownRuns } = this.#pipeline.budget.spending(this.#runs);
    const state = this.#end?.state ?? (this.#startedAt === null ? 'waiting' : 'running');
    return {
      title: this.#title,
      state,
      stage: state === 'cancelled' ? state : stage,
      worker: workers.join(', ') || null,
      activity: this.#mask(activity).slice(0, LONGEST_ACTIVITY).trim(),
      costUsd: unknownRuns > 0 ? null : usd,
      costIsEstimate: isEstimate,
      startedAt: this.#startedAt,
      endedAt: this.#end?.at ?? null,
    };
  }

  add(event: AtrisEvent): void {
    // A part has its own row, so only its cost counts here.
    const inner = event.type === 'part' ? event.event : event;
    if (inner.type === 'run-start') this.#runs.push(inner.receipt.id);
    if (event.type === 'run-start') this.#openRuns += 1;
    if (event.type === 'run-end') this.#openRuns -= 1;
    const isLastWord = event.type === 'notice' || (event.type === 'step' && event.stage === 'ended');
    if (!isLastWord) this.#startedAt ??= Date.now();
    const before = this.#progress;
    this.#progress = advance(before, event);
    const entry = this.#entryOf(event);
    if (entry) this.#entries.push(entry);
    this.#isChanged ||= Boolean(entry) || this.#progress !== before || ['usage', 'run-end'].includes(inner.type);
  }

  end(state: EndState): void {
    this.#end = { state, at: Date.now() };
    this.#isChanged = true;
  }

  /** What has changed since `markSaved`, if anything. */
  unsaved(): { progress: FleetProgress; entries: FleetEntry[] } | undefined {
    return this.#isChanged ? { progress: this.progress, entries: this.#entries } : undefined;
  }

  markSaved(): void {
    this.#isChanged = false;
    this.#entries = [];
  }

  #entryOf(event: AtrisEvent): FleetEntry | undefined {
    switch (event.type) {
      case 'run-start':
        return { type: 'run', id: event.receipt.id };
      case 'step':
        return { ...event, label: this.#mask(event.label) };
      case 'stage':
        return event;
      case 'plan':
        return { type: 'step', label: `Split into ${event.tasks.length} tasks, which \`atris fleet\` lists` };
      case 'notice':
        // One that comes during a run is in that run's log.
        return this.#openRuns > 0 ? undefined : { ...event, message: this.#mask(event.message) };
      default:
        return undefined;
    }
  }

  #mask(text: string): string {
    return this.#pipeline.context.secrets.mask(text);
  }
}
