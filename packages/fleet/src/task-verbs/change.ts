import { AtrisError } from '@atris/core';
import type { Task, TaskStatus } from '@atris/store';
import type { Project } from '../context.ts';
import { findTask } from '../task-ids.ts';
import { renderTodo } from '../todo-view.ts';
import { type Acting, actorOf } from './actor.ts';

export type Actor = ReturnType<typeof actorOf>;

/** The fields that a verb sets, and the event that says so. */
export type Change = Partial<Task> & { note: string };

/** Runs `work` as one transaction, then brings TODO.md up to date. */
export function transact<Result>(project: Project, work: () => Result): Result {
  const result = project.tasks.transaction(work);
  // Under the write lock, so that a slower process cannot put an older list over a newer one.
  project.tasks.transaction(() => renderTodo(project));
  return result;
}

/** `decide` sees the task as it is under the write lock, and throws to refuse. */
export function changeTask(
  project: Project,
  reference: string,
  { as }: Acting,
  decide: (task: Task, actor: Actor) => Change,
): Task {
  const actor = actorOf(project, as);
  return transact(project, () => applyChange(project, findTask(project, reference), actor, decide));
}

/** For a caller that holds the transaction. */
export function applyChange(
  { tasks }: Project,
  task: Task,
  actor: Actor,
  decide: (task: Task, actor: Actor) => Change,
): Task {
  // The build saves its own copy of the record, which would undo the change.
  if (tasks.isOwned(task))
    throw new AtrisError(
      'usage',
      `${task.id} is being built by another atris; wait for it, or leave a note with \`atris task say\`.`,
    );
  const { note, ...fields } = decide(task, actor);
  const changed = { ...task, ...fields };
  tasks.save(changed);
  tasks.note(changed, note, actor.name);
  return changed;
}

export function requireStatus({ id, status, claimedBy }: Task, allowed: readonly TaskStatus[], deed: string): void {
  if (allowed.includes(status)) return;
  const reopen = `\`atris task revise ${id} --note "<why>"\` reopens it`;
  const ready = `\`atris task ready ${id} --proof "<text>"\` sends it to review`;
  const [state, way] = {
    open: ['is open', ready],
    claimed: [`is claimed${claimedBy ? ` by ${claimedBy}` : ''}`, `when they are done, ${ready}`],
    review: ['is in review', reopen],
    done: ['is done', reopen],
    failed: ['has failed', reopen],
  }[status];
  throw new AtrisError('usage', `${id} ${state}, so it cannot ${deed}; ${way}.`);
}

export const NOT_DONE: readonly TaskStatus[] = ['open', 'claimed', 'review', 'failed'];
