import type { BuildRecord, Draft, Task } from '@atris/store';
import { latestBase, tipOf } from '@atris/workspace';
import { type Attempt, newDraft, type SavedDraft } from './attempt.ts';
import { type LandingSession, queueOf } from './session.ts';
import { hasLanded } from './task-verbs/outcomes.ts';

// Between two commands, a person may have added to a task's branch, rebased it or deleted it.

/** `known` as its branch now has it. */
export async function draftOn(
  { project, target, remote }: LandingSession,
  known: Partial<Draft> & Pick<Draft, 'base'>,
  now: { branch: string; commit: string },
): Promise<SavedDraft> {
  const isAsLeft = known.commit === now.commit;
  const base = await latestBase(project.repository, {
    base: known.base,
    commit: now.commit,
    target,
    remote: remote?.name,
  });
  // Landing as one commit would lose a person's own commits with the branch.
  const keepsBranch = known.keepsBranch || !isAsLeft;
  const { approvedBy, isJudged }: Partial<Draft> = isAsLeft ? known : {};
  return { ...newDraft(known), ...now, base, keepsBranch, approvedBy, isJudged };
}

/** Brings the drafts of a resumed build up to date. One whose branch was deleted is given up. */
export async function followBranches(session: LandingSession, attempt: Attempt): Promise<void> {
  const { project, record, task } = attempt;
  // Work that is proven may have been pushed already.
  if (record.drafts.length === 0 || record.evidence || queueOf(project).candidateOf(task.id)) return;
  for (const draft of record.drafts) {
    const { branch } = draft;
    if (!branch) continue;
    const commit = await tipOf(project.repository, branch);
    if (commit === draft.commit) continue;
    const now = commit
      ? await draftOn(session, draft, { branch, commit })
      : { branch: null, commit: null, isFinished: false };
    attempt.updateDraft(draft, now);
    if (draft.isChosen) attempt.update({ branch: now.branch, commit: now.commit });
  }
}

/** After `task revise`, the work that did not land. With `isResumed`, what the stopped build was given. */
export async function workSentBack(
  session: LandingSession,
  task: Task,
  isResumed: boolean,
): Promise<SavedDraft | undefined> {
  const { build, revisions } = task;
  if (!build || revisions.length === 0 || hasLanded(task)) return undefined;
  const known = build.commit && !isResumed ? chosenOf(build) : build.sentBack;
  if (!known?.branch || !known.commit) return undefined;
  // The branch of a pull request is often deleted once that is pushed.
  const commit = (await tipOf(session.project.repository, known.branch)) ?? (build.pullRequest && known.commit);
  return commit ? draftOn(session, known, { branch: known.branch, commit }) : undefined;
}

function chosenOf({ drafts, base, branch, commit }: BuildRecord): Draft {
  return newDraft({ authors: drafts.find(({ isChosen }) => isChosen)?.authors, base, branch, commit });
}
