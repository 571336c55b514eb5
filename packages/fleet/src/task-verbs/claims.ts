import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import type { Project } from '../context.ts';
import { type Acting, actorOf } from './actor.ts';
import { type Actor, applyChange, type Change, changeTask, requireStatus, transact } from './change.ts';
import { waitingFor } from './dependencies.ts';
import { planRefusal } from './plans.ts';
import { isSameName } from './text.ts';

/** A second claim fails even under the same name, since two agents often share a user's. */
export function claimTask(project: Project, reference: string, options: Acting): Task {
  return changeTask(project, reference, options, (task, actor) => {
    requireStatus(task, ['open', 'failed'], 'be claimed');
    requireStartable(project, task);
    return claimed(task, actor);
  });
}

export function claimNext(project: Project, { as }: Acting): Task {
  const actor = actorOf(project, as);
  return transact(project, () => {
    const open = project.tasks.list().filter(({ status }) => status === 'open');
    const rank = ({ delegatedTo }: Task): number => (isSameName(delegatedTo, actor.name) ? 0 : delegatedTo ? 2 : 1);
    const next = open
      .sort((a, b) => rank(a) - rank(b))
      .find((task) => !startRefusal(project, task) && !project.tasks.isOwned(task));
    if (next) return applyChange(project, next, actor, claimed);
    throw new AtrisError(
      'failed',
      open.length > 0
        ? 'No open task can be started yet; `atris task list` shows what each waits for.'
        : 'There is no open task.',
    );
  });
}

export function requireStartable(project: Project, task: Task): void {
  const refusal = startRefusal(project, task);
  if (refusal) throw new AtrisError('usage', refusal);
}

function startRefusal(project: Project, task: Task): string | undefined {
  const waiting = waitingFor(project, task);
  if (waiting.length === 0) return planRefusal(task);
  return `${task.id} waits for ${waiting.join(', ')}, which must land or be accepted first.`;
}

function claimed(_task: Task, { name }: Actor): Change {
  return { status: 'claimed', claimedBy: name, note: 'Claimed.' };
}
