import type { AtrisEvent } from '@atris/core';
import { advance, type Progress, WAITING } from '@atris/sdk/progress';
import { Board } from './board.ts';
import { dollars, duration } from './figures.ts';
import { taskTable } from './fleet-views.ts';
import { describeStage } from './stage-views.ts';

interface Row extends Progress {
  id: string;
  title: string;
  /** Of each ended run. `null` where the engine reported none. */
  costs: (number | null)[];
  started?: number;
  ended?: number;
}

/** A row for each task of a build, on stderr. Pipes get a line when a task changes its stage. */
export class TaskBoard {
  readonly #board = new Board();
  readonly #verbose: boolean;
  readonly #rows = new Map<string, Row>();

  constructor(tasks: readonly { id: string; title: string }[], verbose = false) {
    this.#verbose = verbose;
    for (const task of tasks) this.#rows.set(task.id, { ...task, ...WAITING, costs: [] });
    this.resume();
  }

  readonly onTaskEvent = (id: string, event: AtrisEvent): void => {
    const row = this.#rows.get(id);
    if (!row) return;
    const before = row.stage;
    row.started ??= performance.now();
    Object.assign(row, advance(row, event));
    if (event.type === 'notice') this.#board.notice(`${id}: ${event.message}`);
    if (event.type === 'stage' && event.stage.elapsedMs !== null && this.#verbose)
      this.#board.say(`${id}: ${describeStage(event.stage, true)}`);
    if (event.type === 'run-end') row.costs.push(event.receipt.usage.costUsd);
    if (event.type === 'step' && event.stage) row.ended = event.stage === 'ended' ? performance.now() : undefined;
    if (!this.#board.isLive && row.stage !== before && (row.ended || row.stage === 'working'))
      this.#board.say(
        `${id}: ${row.stage}, ${row.ended ? `after ${duration(elapsedOf(row) ?? 0)}` : row.workers.join(' and ')}`,
      );
  };

  notice(message: string): void {
    this.#board.notice(message);
  }

  /** After `close`, as when the user has been asked something. */
  resume(): void {
    this.#board.show((room) => this.#lines(room));
  }

  close(): void {
    this.#board.close();
  }

  /** Where not all fit, those at work come first. */
  #lines(room: number): string[] {
    const rank = ({ started, ended }: Row): number => (ended ? 2 : started ? 0 : 1);
    const rows = [...this.#rows.values()];
    const lines = (rows.length < room ? rows : rows.sort((a, b) => rank(a) - rank(b))).map((row) => ({
      ...row,
      worker: row.workers.join(', '),
      elapsedMs: elapsedOf(row),
      cost: costOf(row),
    }));
    return taskTable(lines, this.#board.paint).split('\n');
  }
}

function elapsedOf({ started, ended = performance.now() }: Row): number | null {
  return started === undefined ? null : ended - started;
}

function costOf({ costs }: Row): string {
  const known = costs.filter((cost) => cost !== null);
  if (known.length === 0) return costs.length > 0 ? 'unknown' : '';
  return `${dollars(known.reduce((sum, cost) => sum + cost))}${known.length < costs.length ? '+' : ''}`;
}
