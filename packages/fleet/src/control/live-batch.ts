import type { Pipeline } from '@atris/pipeline';
import type { FleetRow, FleetTasks } from '@atris/store';
import { Inbox } from './inbox.ts';
import { LiveTask, type TaskHost } from './live-task.ts';
import { TaskLog } from './task-log.ts';

const SYNC_MS = 100;

export interface BatchFacts {
  /** A resumed build has the one that it had before. */
  id: string;
  kind: 'build' | 'plan';
  tasks: readonly { id: string; title: string }[];
  pipeline: Pipeline;
  signal?: AbortSignal;
}

/** The tasks of one build or plan, kept in step with the store by one timer and one write for all of them. */
export class LiveBatch {
  readonly #fleet: FleetTasks;
  readonly #id: string;
  readonly #members = new Map<string, { seq: number; log: TaskLog; task: LiveTask }>();
  readonly #strays: Promise<unknown>[] = [];
  readonly #timer: NodeJS.Timeout;

  constructor(fleet: FleetTasks, { id, kind, tasks, pipeline, signal }: BatchFacts) {
    this.#fleet = fleet;
    this.#id = id;
    const logged = tasks.map((task) => ({ key: task.id, log: new TaskLog(pipeline, task.title) }));
    const rows = fleet.open(
      id,
      logged.map(({ key, log }) => ({
        idOf: (plan) => (kind === 'plan' ? `P${plan}-${key}` : key),
        progress: log.progress,
      })),
    );
    const host: TaskHost = { signal, sync: () => this.#sync(), adopt: (work) => this.#strays.push(work) };
    for (const [index, { key, log }] of logged.entries()) {
      const { seq, id } = rows[index] as FleetRow;
      this.#members.set(key, {
        seq,
        log,
        task: new LiveTask({ id, log, inbox: new Inbox(fleet.messages, seq) }, host),
      });
    }
    this.#timer = setInterval(() => {
      try {
        this.#sync();
      } catch {
        // A busy database is no reason to end the work. What is unsaved goes with the next try.
      }
    }, SYNC_MS).unref();
  }

  /** `key` is the task's id within its build or plan. */
  find(key: string): LiveTask | undefined {
    return this.#members.get(key)?.task;
  }

  /** It waits for what cancelled tasks left running, so that should be told to stop first. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#strays);
    clearInterval(this.#timer);
    for (const { log } of this.#members.values()) {
      if (log.hasEnded) continue;
      log.add({ type: 'step', stage: 'ended', label: 'failed' });
      log.end('failed');
    }
    this.#sync();
    this.#fleet.close(this.#id);
  }

  #sync(): void {
    const members = [...this.#members.values()];
    const changes = members.flatMap(({ seq, log }) => {
      const unsaved = log.unsaved();
      return unsaved ? { seq, ...unsaved } : [];
    });
    if (changes.length > 0) this.#fleet.save(changes);
    for (const { log } of members) log.markSaved();
    const requests = new Set(this.#fleet.cancelRequests(this.#id));
    for (const { seq, task } of members) if (requests.has(seq) && !task.isCancelled) task.cancel();
  }
}
