import type { FleetTask } from '@atris/sdk';
import { dollars, duration } from './figures.ts';
import { oneLine, type Paint, table } from './text.ts';

export interface TaskLine extends Pick<FleetTask, 'id' | 'title' | 'worker' | 'stage' | 'activity' | 'elapsedMs'> {
  cost: string;
}

/** A header line, and then one line for each task. */
export function renderFleet(tasks: readonly FleetTask[], paint: Paint): string {
  return taskTable(
    tasks.map((task) => ({ ...task, cost: costOf(task) })),
    paint,
  );
}

export function taskTable(lines: readonly TaskLine[], paint: Paint): string {
  const cells = lines.map(({ id, title, worker, stage, activity, elapsedMs, cost }) => [
    id,
    worker ?? '',
    stage,
    elapsedMs === null ? '' : duration(elapsedMs),
    cost,
    activity ? `${oneLine(title, 40)}: ${oneLine(activity, 60)}` : oneLine(title, 80),
  ]);
  return table([['TASK', 'WORKER', 'STAGE', 'TIME', 'COST', ''], ...cells], paint);
}

function costOf({ costUsd, costIsEstimate, worker }: FleetTask): string {
  if (costUsd === null) return worker ? 'unknown' : '';
  return `${costIsEstimate ? 'about ' : ''}${dollars(costUsd)}`;
}
