import type { Acting, ImportResult, ListedTask, TaskDetails, TaskFilter, TaskRequest } from '@atris/fleet';
import * as fleet from '@atris/fleet';
import type { Task, TaskEvent } from '@atris/store';

export type { Acting, ImportResult, ListedTask, TaskDetails, TaskFilter, TaskRequest };

/** The project's tasks. Each method is a verb of `atris task`, and rejects where that would refuse. */
export class Tasks {
  readonly #open: () => Promise<fleet.Project>;

  constructor(open: () => Promise<fleet.Project>) {
    this.#open = open;
  }

  async add(task: TaskRequest): Promise<Task> {
    return fleet.createTask(await this.#open(), task);
  }

  /** `title` is the id of a task to hand over, or else new work. */
  async delegate(task: TaskRequest & { to: string }): Promise<Task> {
    return fleet.delegateTask(await this.#project(), task);
  }

  async after(id: string, others: readonly string[], options: Acting & { remove?: boolean } = {}): Promise<Task> {
    return fleet.setDependencies(await this.#project(), id, others, options);
  }

  async claim(id: string, options: Acting = {}): Promise<Task> {
    return fleet.claimTask(await this.#project(), id, options);
  }

  async next(options: Acting = {}): Promise<Task> {
    return fleet.claimNext(await this.#project(), options);
  }

  async ready(id: string, options: Acting & { proof: string }): Promise<Task> {
    return fleet.readyTask(await this.#project(), id, options);
  }

  async accept(id: string, options: Acting = {}): Promise<Task> {
    return fleet.acceptTask(await this.#project(), id, options);
  }

  async revise(id: string, options: Acting & { note: string }): Promise<Task> {
    return fleet.reviseTask(await this.#project(), id, options);
  }

  async finish(id: string, options: Acting & { failed?: boolean; proof?: string } = {}): Promise<Task> {
    return fleet.finishTask(await this.#project(), id, options);
  }

  async plan(id: string, text: string, options: Acting = {}): Promise<Task> {
    return fleet.writePlan(await this.#project(), id, text, options);
  }

  async approve(id: string, options: Acting = {}): Promise<Task> {
    return fleet.approvePlan(await this.#project(), id, options);
  }

  async say(id: string, text: string, options: Acting = {}): Promise<Task> {
    return fleet.noteTask(await this.#open(), id, text, options);
  }

  /** `source` is a path or a stream. */
  async importChecklist(source: string | AsyncIterable<Uint8Array>, options: Acting = {}): Promise<ImportResult> {
    return fleet.importChecklist(await this.#project(), source, options);
  }

  async list(filter: TaskFilter = {}): Promise<ListedTask[]> {
    return fleet.listTasks(await this.#project(), filter);
  }

  async show(id: string): Promise<TaskDetails> {
    return fleet.showTask(await this.#project(), id);
  }

  async events(id?: string): Promise<TaskEvent[]> {
    return fleet.taskEvents(await this.#project(), id);
  }

  /** Returns the path of TODO.md. */
  async render(): Promise<string> {
    return fleet.writeTodo(await this.#project());
  }

  /** Builds whose process died are settled first, so that no verb acts on a stale record. */
  async #project(): Promise<fleet.Project> {
    const project = await this.#open();
    await fleet.recoverInterrupted(project);
    return project;
  }
}
