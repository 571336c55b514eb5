import type { AtrisEvent } from '@atris/core';
import { activityOf, Board } from './board.ts';
import { duration } from './figures.ts';
import { describeStage } from './stage-views.ts';
import { oneLine, table } from './text.ts';

interface Row {
  id: string;
  title: string;
  workers: Set<string>;
  stage: string;
  activity: string;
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
    for (const task of tasks)
      this.#rows.set(task.id, { ...task, workers: new Set(), stage: 'waiting', activity: '', costs: [] });
    this.resume();
  }

  readonly onTaskEvent = (id: string, event: AtrisEvent): void => {
    const row = this.#rows.get(id);
    if (!row) return;
    const before = row.stage;
    row.started ??= performance.now();
    row.activity = activityOf(event) ?? row.activity;
    if (event.type === 'notice') this.#board.notice(`${id}: ${event.message}`);
    if (event.type === 'stage' && event.stage.elapsedMs !== null && this.#verbose)
      this.#board.say(`${id}: ${describeStage(event.stage, true)}`);
    if (event.type === 'run-end') row.costs.push(event.receipt.usage.costUsd);
    if (event.type === 'run-start') {
      const { kind, engine } = event.receipt;
      if (kind !== 'judge' && kind !== 'triage') row.workers.add(engine);
      row.stage = kind === 'judge' ? 'judging' : kind === 'triage' ? 'preparing' : 'working';
    }
    if (event.type === 'step' && event.stage) {
      const hasEnded = event.stage === 'ended';
      Object.assign(row, {
        stage: hasEnded ? event.label : event.stage,
        activity: '',
        ended: hasEnded ? performance.now() : undefined,
      });
    }
    if (!this.#board.isLive && row.stage !== before && (row.ended || row.stage === 'working'))
      this.#board.say(`${id}: ${row.stage}, ${row.ended ? `after ${timeOf(row)}` : [...row.workers].join(' and ')}`);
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
    const cells = (rows.length < room ? rows : rows.sort((a, b) => rank(a) - rank(b))).map((row) => [
      row.id,
      [...row.workers].join(', '),
      row.stage,
      timeOf(row),
      costOf(row),
      oneLine(row.activity || row.title, 80),
    ]);
    return table([['TASK', 'WORKER', 'STAGE', 'TIME', 'COST', ''], ...cells], this.#board.paint).split('\n');
  }
}

function timeOf({ started, ended = performance.now() }: Row): string {
  return started === undefined ? '' : duration(ended - started);
}

function costOf({ costs }: Row): string {
  const known = costs.filter((cost) => cost !== null);
  if (known.length === 0) return costs.length > 0 ? 'unknown' : '';
  return `$${known.reduce((sum, cost) => sum + cost).toFixed(2)}${known.length < costs.length ? '+' : ''}`;
}
