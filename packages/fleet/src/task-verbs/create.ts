import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import type { Project } from '../context.ts';
import { looksLikeTaskId } from '../task-ids.ts';
import { addTask, type NewTask } from '../tasks.ts';
import { changeTask, requireStatus } from './change.ts';
import { findLink } from './references.ts';
import { requireOwnClaim } from './review.ts';
import { storedName } from './text.ts';

export interface TaskRequest extends NewTask {
  /** Tasks in other workspaces, each as `<workspace path>#<ID>`. */
  links?: readonly string[];
}

export async function createTask(project: Project, { links = [], ...task }: TaskRequest): Promise<Task> {
  return addTask(project, task, await Promise.all([...new Set(links)].map((link) => findLink(project, link))));
}

/** `title` is the id of a task to hand over, or else new work. */
export async function delegateTask(project: Project, request: TaskRequest & { to: string }): Promise<Task> {
  const { title, to, as, ...forNewTask } = request;
  if (!looksLikeTaskId(title, project.prefix)) return createTask(project, request);
  if (Object.values(forNewTask).some(Boolean))
    throw new AtrisError('usage', 'With a task id, delegate takes only --to; its other flags describe a new task.');
  const delegatedTo = storedName(project, to, 'name after --to');
  return changeTask(project, title, { as }, (task, actor) => {
    requireStatus(task, ['open', 'claimed', 'failed'], 'be delegated');
    requireOwnClaim(task, actor);
    return { status: 'open', claimedBy: null, delegatedTo, note: `Delegated to ${delegatedTo}.` };
  });
}
