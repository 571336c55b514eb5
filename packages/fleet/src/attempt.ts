import type { Listener } from '@atris/core';
import type { BuildOutcome, BuildRecord, Task } from '@atris/store';
import { newLogPath, type PrepareOptions, type ShellOptions } from '@atris/workspace';
import type { BuildSettings, GitProject } from './context.ts';
import { plainLetters } from './task-ids.ts';
import { headline } from './task-spec.ts';
import { renderTodo } from './todo-view.ts';

const SLUG_LENGTH = 40;

export interface Ending {
  outcome: BuildOutcome;
  reason: string | null;
}

export const failed = (reason: string): Ending => ({ outcome: 'failed', reason });
export const held = (reason: string): Ending => ({ outcome: 'held', reason });

export interface AttemptOptions {
  settings: BuildSettings;
  signal?: AbortSignal;
  onEvent?: Listener;
}

/** One go at a claimed task. Each change to its record is stored at once, so a crash loses none. */
export class Attempt {
  readonly project: GitProject;
  readonly task: Task;
  readonly record: BuildRecord;

  constructor(project: GitProject, task: Task, record: BuildRecord) {
    this.project = project;
    this.record = record;
    this.task = { ...task, status: 'claimed', build: record };
  }

  /** The branch that its work should get. */
  get branchName(): string {
    const words = plainLetters(headline(this.task.title)).replace(/[^a-z0-9]+/g, '-');
    return `atris/${this.task.id.toLowerCase()}-${words.replace(/^-/, '').slice(0, SLUG_LENGTH)}`.replace(/-+$/, '');
  }

  get commitMessage(): string {
    const { id, title } = this.task;
    const trailers = [`Atris-Task: ${id}`, ...this.record.runs.map((run) => `Atris-Run: ${run}`)];
    return `${headline(title)}\n\n${trailers.join('\n')}\n`;
  }

  begin(note: string): void {
    this.update({ outcome: null, reason: null });
    this.project.tasks.note(this.task, note);
  }

  update(changes: Partial<BuildRecord>): void {
    Object.assign(this.record, changes);
    this.project.tasks.save(this.task);
  }

  end({ outcome, reason }: Ending): void {
    const { tasks, secrets } = this.project;
    // Only a person accepts work, so even a landed task waits in review.
    this.task.status = outcome === 'failed' ? 'failed' : 'review';
    this.update({ outcome, reason: reason && secrets.mask(reason) });
    tasks.note(this.task, this.record.reason ?? `Landed on ${this.record.target} as ${this.record.commit}.`);
    tasks.release(this.task);
    renderTodo(this.project);
  }

  shellOptions(purpose: 'setup' | 'check', { settings, signal }: AttemptOptions): ShellOptions {
    const { store, secrets } = this.project;
    const log = newLogPath(store, `${this.task.id}-${purpose}`);
    return { log, secrets, signal, timeoutMs: purpose === 'setup' ? settings.setupMs : settings.checkMs };
  }

  prepareOptions(options: AttemptOptions): PrepareOptions {
    const { setup, copy } = options.settings;
    const onSetup = (command: string): unknown =>
      options.onEvent?.({ type: 'step', label: `Setting up: ${this.project.secrets.mask(command)}` });
    return { ...this.shellOptions('setup', options), branch: this.branchName, setup, copy, onSetup };
  }
}
