import type { Listener, StepEvent } from '@atris/core';
import { joinParts, type Pipeline, type Preparation, prepare, Turn } from '@atris/pipeline';
import type { BuildOutcome, BuildRecord, Draft, Task } from '@atris/store';
import type { GitProject } from './context.ts';
import type { LiveTask } from './control/live-task.ts';
import { backgroundOf } from './prompt-contract.ts';
import { queueOf } from './session.ts';
import { plainLetters } from './task-ids.ts';
import { headline } from './task-spec.ts';
import { renderTodoSoon } from './todo-view.ts';

const SLUG_LENGTH = 40;

export interface Ending extends Partial<Pick<BuildRecord, 'interrupted' | 'needsApproval'>> {
  outcome: BuildOutcome;
  reason: string | null;
  /** Where it is not the one that the outcome implies. */
  status?: Task['status'];
}

export const failed = (reason: string): Ending => ({ outcome: 'failed', reason });
export const held = (reason: string): Ending => ({ outcome: 'held', reason });
export const CANCELLED: Ending = { ...failed('The build was cancelled.'), interrupted: true };

export function newRecord(facts: Pick<BuildRecord, 'build' | 'land' | 'target' | 'base'>): BuildRecord {
  const nothing = {
    outcome: null,
    reason: null,
    branch: null,
    commit: null,
    verify: null,
    evidence: null,
    pullRequest: null,
  };
  const lists = { drafts: [], partial: [], checks: [], warnings: [], runs: [] };
  return { ...facts, ...nothing, ...lists, interrupted: false, needsApproval: false };
}

export type SavedDraft = Draft & { branch: string; commit: string };

export function newDraft(facts: Partial<Draft> & Pick<Draft, 'base'>): Draft {
  return { worktree: null, run: null, branch: null, commit: null, doubt: null, ...facts };
}

/** One go at a claimed task. Each change to its record is stored at once, so a crash loses none. */
export class Attempt {
  readonly project: GitProject;
  readonly task: Task;
  readonly record: BuildRecord;
  readonly onEvent: Listener;
  /** Set by `beginTurn`, which all but the recovery of a killed build call first. */
  turn!: Turn;
  /** Set in a build. A landing by hand is not part of the fleet. */
  live: LiveTask | undefined;
  /** Each gives back a worktree that is kept, so that its worker can go on there in its own session. */
  readonly releases = new Set<() => void>();
  #preparation: Promise<Preparation> | undefined;

  constructor(project: GitProject, task: Task, record: BuildRecord, onEvent: Listener = () => {}) {
    this.project = project;
    this.record = record;
    this.task = { ...task, status: 'claimed', build: record };
    this.onEvent = onEvent;
  }

  /** The same for each attempt at this task in this build, as after a crash. */
  get key(): string {
    return `${this.record.build} ${this.task.id}`;
  }

  /** The branch that its work should get. */
  get branchName(): string {
    const words = plainLetters(headline(this.task.title)).replace(/[^a-z0-9]+/g, '-');
    const { member } = this.record;
    const owner = member
      ? `member/${plainLetters(member).replace(/[^a-z0-9]+/g, '-')}`
      : `atris/${this.task.id.toLowerCase()}`;
    return `${owner}-${words.replace(/^-/, '').slice(0, SLUG_LENGTH)}`.replace(/-+$/, '');
  }

  get commitMessage(): string {
    const { id, title } = this.task;
    const trailers = [`Atris-Task: ${id}`, ...this.record.runs.map((run) => `Atris-Run: ${run}`)];
    return `${headline(title)}\n\n${trailers.join('\n')}\n`;
  }

  begin(note: string): void {
    this.update({ outcome: null, reason: null, interrupted: false, needsApproval: false });
    this.note(note);
    renderTodoSoon(this.project);
  }

  /** `title` is the task's, as typed. */
  beginTurn(pipeline: Pipeline, title: string): void {
    const { task, onEvent } = this;
    this.turn = new Turn(pipeline, { prompt: joinParts([title, ...backgroundOf(task)]), task: task.id, onEvent });
    this.record.turn = this.turn.record.id;
    this.record.member ??= pipeline.settings.member?.name;
    // A resumed build's finished work is judged by what its worker had been told.
    for (const { text, isRead } of this.live?.inbox.all() ?? []) if (isRead) this.turn.messages.add(text);
  }

  /** Evaluates and grounds the task, once for all its drafts. */
  prepare(): Promise<Preparation> {
    this.#preparation ??= prepare(this.turn);
    return this.unlessCancelled(this.#preparation);
  }

  /** Stops waiting for `work` when this one task is cancelled. So `work` must not change the task's record. */
  unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    return this.live?.unlessCancelled(work) ?? work;
  }

  throwIfCancelled(): void {
    if (this.live?.isCancelledByNow()) throw this.live.cancellation.reason;
  }

  update(changes: Partial<BuildRecord> = {}): void {
    Object.assign(this.record, changes);
    this.project.tasks.save(this.task);
  }

  updateDraft(draft: Draft, changes: Partial<Draft>): void {
    Object.assign(draft, changes);
    this.update();
  }

  /** Makes it the task's work. */
  choose(draft: Draft): void {
    const { base, branch, commit } = draft;
    for (const each of this.record.drafts) each.isChosen = each === draft;
    this.update({ base, branch, commit });
  }

  note(text: string): void {
    this.project.tasks.note(this.task, this.project.secrets.mask(text));
  }

  async step(stage: StepEvent['stage'], label: string): Promise<void> {
    await this.onEvent({ type: 'step', stage, label: this.project.secrets.mask(label) });
  }

  async warn(text: string): Promise<void> {
    const message = this.project.secrets.mask(text);
    if (this.record.warnings.includes(message)) return;
    this.update({ warnings: [...this.record.warnings, message] });
    this.note(message);
    await this.onEvent({ type: 'notice', message });
  }

  /** "Once they are moved" becomes a sentence with the command. */
  landAgain(when: string, flags = ''): string {
    return `${when}, run \`atris land ${this.task.id}${flags}\`.`;
  }

  end({ status, reason, ...ending }: Ending): void {
    const { tasks, secrets } = this.project;
    for (const release of this.releases) release();
    // Only a person accepts work, so even a landed task waits in review.
    this.task.status = status ?? (ending.outcome === 'failed' ? 'failed' : 'review');
    this.update({ ...ending, reason: reason && secrets.mask(reason) });
    const { target, commit, pullRequest } = this.record;
    this.note(
      reason ??
        (pullRequest ? `Its pull request is ${ending.outcome}: ${pullRequest}` : `Landed on ${target} as ${commit}.`),
    );
    if (!ending.interrupted) queueOf(this.project).remove(this.task.id);
    tasks.release(this.task);
    renderTodoSoon(this.project);
  }
}
