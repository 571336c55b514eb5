import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import type { GitProject } from './context.ts';
import { isDelivered } from './result.ts';
import { findTask } from './task-ids.ts';
import { actorOf } from './task-verbs/actor.ts';
import { isSatisfied } from './task-verbs/dependencies.ts';

const MOST_TASKS = 500;

/** The named tasks. Refuses one that cannot be built now, or that comes after one which is neither done nor named. */
export function namedTasks(project: GitProject, references: readonly string[], keepsBranches: boolean): Task[] {
  checkCount(references.length);
  const tasks = new Map(references.map((reference) => findTask(project, reference)).map((task) => [task.id, task]));
  for (const task of tasks.values()) {
    requireUnlanded(project, task);
    const unmet = task.after.find((id) => !tasks.has(id) && !canBuildOn(findTask(project, id), keepsBranches));
    if (unmet)
      throw new AtrisError(
        'usage',
        `${task.id} comes after ${unmet}, which has not landed; name both, or use --ready.`,
      );
  }
  return [...tasks.values()];
}

/** The open tasks that can start, and those that wait only for these. */
export function readyTasks(project: GitProject, keepsBranches: boolean): Task[] {
  const all = new Map(project.tasks.list().map((task) => [task.id, task]));
  const verdicts = new Map<string, boolean>();
  const isReady = (task: Task): boolean => {
    const awaitsReview = task.plan?.text && !task.plan.approvedBy;
    const isMet = (needed: Task | undefined): boolean =>
      Boolean(needed && (canBuildOn(needed, keepsBranches) || isReady(needed)));
    if (!verdicts.has(task.id))
      verdicts.set(task.id, task.status === 'open' && !awaitsReview && task.after.every((id) => isMet(all.get(id))));
    return Boolean(verdicts.get(task.id));
  };
  const tasks = [...all.values()].filter(isReady);
  checkCount(tasks.length);
  return tasks;
}

export function requireUnlanded(project: GitProject, task: Task): void {
  const { id, status, claimedBy, build } = task;
  const refuse = (message: string): never => {
    throw new AtrisError('usage', `${id} ${message}`);
  };
  if (status === 'claimed' && !claimedBy) refuse('is being built by another atris; `atris runs watch` follows it.');
  if (status === 'claimed' && claimedBy !== actorOf(project).name)
    refuse(`is claimed by ${claimedBy}; leave it to them.`);
  if (status !== 'claimed' && isDelivered(task) && build?.outcome !== 'held') {
    const where = build?.pullRequest
      ? `is already in ${build.pullRequest}`
      : `has already landed, as ${build?.commit?.slice(0, 7)}`;
    refuse(`${where}; for more work, add a task or run \`atris task revise ${id}\`.`);
  }
  if (status === 'done') refuse(`is done; for more work, add a task.`);
}

function canBuildOn(task: Task, keepsBranches: boolean): boolean {
  return isSatisfied(task) || (keepsBranches && isDelivered(task));
}

function checkCount(count: number): void {
  if (count > MOST_TASKS)
    throw new AtrisError('usage', `A build takes at most ${MOST_TASKS} tasks; name some of them.`);
}
