import { AtrisError } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import type { FleetRow } from '@atris/store';
import type { Project } from '../context.ts';

// Long enough to be noticed, and short enough not to clutter a panel for the rest of the day.
const ORPHANS_SHOWN_MS = 3_600_000;

/** A task of a build, or of a prompt's plan. */
export interface FleetTask {
  /** `APP-3` for a build's task, and `P2-1` for the first task of the second plan. */
  id: string;
  title: string;
  /** `orphaned` when its atris process died. */
  state: 'waiting' | 'running' | 'done' | 'failed' | 'cancelled' | 'orphaned';
  /** Such as `working` or `checking`, and at the end its outcome. */
  stage: string;
  worker: string | null;
  activity: string;
  costUsd: number | null;
  costIsEstimate: boolean;
  /** `null` until it starts. */
  elapsedMs: number | null;
}

/** The tasks of the builds and plans that are going on, oldest first. With `all`, those of the last day. */
export function listFleet({ fleet }: Project, { all = false }: { all?: boolean } = {}): FleetTask[] {
  const isRecentOrphan = (row: FleetRow): boolean =>
    stateOf(row) === 'orphaned' &&
    Date.now() - row.updatedAt < ORPHANS_SHOWN_MS &&
    fleet.named(row.id).at(-1)?.seq === row.seq;
  const byId = new Map<string, FleetRow[]>();
  for (const row of fleet.list(all))
    if (all || row.batch === 'running' || isRecentOrphan(row)) byId.set(row.id, [...(byId.get(row.id) ?? []), row]);
  return [...byId.values()].map((rows) => taskOf(foremost(rows) as FleetRow));
}

export function findFleetTask(project: Project, reference: string): FleetTask {
  return taskOf(findRow(project, reference));
}

/** Reads `APP-7`, `app7`, `p2-1` and the like. */
export function findRow(project: Project, reference: string): FleetRow {
  const id = reference
    .trim()
    .toUpperCase()
    .replace(/^([A-Z]{3})(?=\d)/, '$1-');
  const row = foremost(project.fleet.named(id));
  if (row) return row;
  const hint = didYouMean(
    id,
    listFleet(project).map((task) => task.id),
  );
  throw new AtrisError(
    'usage',
    `No recent build or plan has a task "${reference}".${hint} \`atris fleet\` lists them.`,
  );
}

export function isUnderWay(row: FleetRow | undefined): boolean {
  return row?.batch === 'running' && row.endedAt === null;
}

export function taskOf(row: FleetRow): FleetTask {
  const { id, title, worker, costUsd, costIsEstimate, startedAt, endedAt, updatedAt } = row;
  const state = stateOf(row);
  const { stage, activity } = state === 'orphaned' ? { stage: state, activity: '' } : row;
  const until = endedAt ?? (isUnderWay(row) ? Date.now() : updatedAt);
  const elapsedMs = startedAt === null ? null : until - startedAt;
  return { id, title, state, stage, worker, activity, costUsd, costIsEstimate, elapsedMs };
}

function stateOf(row: FleetRow): FleetTask['state'] {
  return row.endedAt === null && !isUnderWay(row) ? 'orphaned' : row.state;
}

/** Several builds may have the same task, and one of them is at work on it. */
function foremost(rows: readonly FleetRow[]): FleetRow | undefined {
  const underWay = rows.filter(isUnderWay);
  return underWay.find(({ state }) => state === 'running') ?? underWay[0] ?? rows.at(-1);
}
