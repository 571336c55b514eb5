import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import { tipOf } from '@atris/workspace';
import type { Project } from '../context.ts';
import { findTask } from '../task-ids.ts';
import { type Acting, actorOf, requirePerson } from './actor.ts';
import { type Actor, changeTask, NOT_DONE, requireStatus } from './change.ts';
import { requireStartable } from './claims.ts';
import { hasLanded, isPullRequest } from './outcomes.ts';
import { isSameName, storedText } from './text.ts';

export function readyTask(project: Project, reference: string, options: Acting & { proof?: string }): Task {
  const proof = proofOf(project, options);
  return changeTask(project, reference, options, (task, actor) => {
    requireStatus(task, NOT_DONE, 'go to review');
    requireOwnClaim(task, actor);
    requireStartable(project, task);
    const note = proof ? `Ready for review: ${proof}` : 'Ready for review, with no proof.';
    return { status: 'review', proof: proof ?? task.proof, note };
  });
}

export async function acceptTask(project: Project, reference: string, options: Acting): Promise<Task> {
  requirePerson(project, options.as, 'accept a task');
  const deleted = await deletedBranch(project, reference);
  return changeTask(project, reference, options, (task) => {
    requireNoStrandedWork(task, deleted);
    requireStatus(task, ['review'], 'be accepted');
    return { status: 'done', note: 'Accepted.' };
  });
}

/** Engines never certify their own work, so only a person's goes further than review. */
export async function finishTask(
  project: Project,
  reference: string,
  options: Acting & { failed?: boolean; proof?: string },
): Promise<Task> {
  if (options.failed) {
    return changeTask(project, reference, options, (task, actor) => {
      requireStatus(task, NOT_DONE, 'fail');
      requireOwnClaim(task, actor);
      return { status: 'failed', claimedBy: null, proof: null, note: 'Closed as failed.' };
    });
  }
  if (!actorOf(project, options.as).isPerson) return readyTask(project, reference, options);
  const given = proofOf(project, options);
  const deleted = await deletedBranch(project, reference);
  return changeTask(project, reference, options, (task) => {
    const proof = given ?? task.proof;
    requireStatus(task, NOT_DONE, 'be closed again');
    requireNoStrandedWork({ ...task, proof }, deleted);
    return { status: 'done', proof, note: given ? `Done: ${given}` : 'Done.' };
  });
}

export function reviseTask(project: Project, reference: string, options: Acting & { note: string }): Task {
  const note = storedText(project, options.note, 'note');
  return changeTask(project, reference, options, (task, actor) => {
    if (task.status === 'done') requirePerson(project, options.as, 'reopen an accepted task');
    requireOwnClaim(task, actor);
    const revisions = [...task.revisions, note];
    return { status: 'open', claimedBy: null, proof: null, revisions, note: `Sent back: ${note}` };
  });
}

/** It leaves the record alone, so it also works during a build. */
export function noteTask(project: Project, reference: string, text: string, { as }: Acting): Task {
  const task = findTask(project, reference);
  project.tasks.note(task, `Said: ${storedText(project, text, 'note')}`, actorOf(project, as).name);
  return task;
}

/** A person may overrule a claim, since its holder may be long gone. */
export function requireOwnClaim({ id, status, claimedBy }: Task, { name, isPerson }: Actor): void {
  if (status === 'claimed' && claimedBy && !isPerson && !isSameName(claimedBy, name))
    throw new AtrisError('usage', `${id} is claimed by ${claimedBy}, not ${name}; only they or a person may do that.`);
}

function proofOf(project: Project, { proof }: { proof?: string }): string | undefined {
  return proof === undefined ? undefined : storedText(project, proof, 'proof');
}

/** Asked before the transaction, which cannot wait for git. */
async function deletedBranch(project: Project, reference: string): Promise<string | null> {
  const task = findTask(project, reference);
  const branch = task.build?.branch;
  if (!branch || !project.repository || hasLanded(task)) return null;
  return (await tipOf(project.repository, branch)) ? null : branch;
}

/** A done task frees those after it, which would then start without its work. */
function requireNoStrandedWork(task: Task, deleted: string | null): void {
  const { id, build, proof } = task;
  if (!build || hasLanded(task) || (!build.branch && build.outcome === 'failed')) return;
  const wasRedoneByHand = proof && !isPullRequest(task) && build.branch === deleted;
  if (wasRedoneByHand) return;
  const place = build.branch ? `only on ${build.branch}` : 'held';
  const where = isPullRequest(task) ? `in a ${build.outcome} pull request` : place;
  throw new AtrisError('usage', `The work of ${id} is ${where}, and has not landed; \`atris land ${id}\` lands it.`);
}
