import { setTimeout as sleep } from 'node:timers/promises';
import { AtrisError } from '@atris/core';
import type { FleetRow } from '@atris/store';
import type { Project } from '../context.ts';
import { type FleetTask, findRow, isUnderWay, taskOf } from './listing.ts';

const LONGEST_MESSAGE = 100_000;
const CANCEL_PATIENCE_MS = 30_000;
const POLL_MS = 50;

/** Leaves a message for the task's worker, or refuses when no worker would get it. */
export function sendToTask(project: Project, reference: string, text: string): void {
  if (!text.trim()) throw new AtrisError('usage', 'The message is empty; say what the worker should know.');
  if (text.length > LONGEST_MESSAGE)
    throw new AtrisError('usage', `A message takes at most ${LONGEST_MESSAGE} characters; name a file instead.`);
  const { seq, id } = findUnderWay(project, reference);
  const refusal = project.fleet.messages.send(seq, project.secrets.mask(text.trim()));
  if (refusal) throw new AtrisError('failed', `The message was not sent, since ${id} ${refusal}.`);
}

/** Asks the task's atris process to end it, and waits until it has. */
export async function cancelTask(project: Project, reference: string): Promise<FleetTask> {
  const { fleet } = project;
  const { seq, id } = findUnderWay(project, reference);
  // Another build that waits for the same task would otherwise take it up.
  for (const row of fleet.named(id).filter(isUnderWay)) fleet.requestCancel(row.seq);
  for (const end = performance.now() + CANCEL_PATIENCE_MS; isUnderWay(fleet.get(seq)); await sleep(POLL_MS)) {
    if (performance.now() > end)
      throw new AtrisError(
        'failed',
        `${id} has not ended yet, and the request stands; if its atris process is suspended, resume it.`,
      );
  }
  const task = taskOf(fleet.get(seq) as FleetRow);
  if (task.state === 'cancelled') return task;
  throw new AtrisError('failed', `It was too late to cancel ${id}, which ended as ${task.stage}.`);
}

function findUnderWay(project: Project, reference: string): FleetRow {
  const row = findRow(project, reference);
  if (isUnderWay(row)) return row;
  const { id, state, stage } = taskOf(row);
  throw new AtrisError(
    'usage',
    state === 'orphaned'
      ? `${id} is not running, since its atris process died; \`atris build --resume\` goes on with a build.`
      : `${id} has already ended, as ${stage}.`,
  );
}
