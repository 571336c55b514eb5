import { join } from 'node:path';
import { AtrisError, messageOf } from '@atris/core';
import { endLeftovers } from '@atris/process';
import type { Draft, Task } from '@atris/store';
import {
  createBranch,
  createCommit,
  dropBranches,
  isAncestor,
  pathsBetween,
  type SavedWork,
  saveWorktree,
  Worktree,
} from '@atris/workspace';
import { Attempt, type Ending, failed } from './attempt.ts';
import type { GitProject, Project } from './context.ts';
import { reportMoveSince } from './disturbances.ts';
import { queueOf } from './session.ts';
import { isRenderedTodo, renderTodo, TODO_PATH } from './todo-view.ts';

/** With `trail`, work that the engine left as patches or in a clone is looked for too. */
export async function saveDraft(
  attempt: Attempt,
  draft: Draft,
  worktree: Worktree,
  trail?: { report: string; since: number },
): Promise<SavedWork> {
  const { repository, store } = attempt.project;
  // The live record is the truth, so ticks in a worktree's copy of the view are no work.
  if (isRenderedTodo(join(worktree.dir, TODO_PATH))) await worktree.revert(TODO_PATH, draft.base);
  return saveWorktree(repository, worktree, {
    base: draft.base,
    branch: attempt.branchName,
    message: attempt.commitMessage,
    trail: trail && {
      ...trail,
      except: [repository.root, repository.project, store.home],
      patchesAreTheWork: /\.(?:patch|diff)\b|\bpatch file/i.test(attempt.task.title),
    },
    onSaved: ({ commit, branch, doubt, keepsFolder }) =>
      attempt.updateDraft(draft, {
        commit,
        branch,
        doubt,
        worktree: keepsFolder ? worktree.dir : null,
      }),
  });
}

/** Keeps what a worker had done when it went down on a branch of its own, and returns the changed paths. */
export async function savePartialWork(
  attempt: Attempt,
  { base }: Draft,
  worktree: Worktree,
  engine: string,
): Promise<string[]> {
  const { repository } = attempt.project;
  const { tree } = await worktree.capture();
  const paths = await pathsBetween(repository, base, tree);
  const saved = attempt.record.partial.at(-1);
  if (paths.length > 0 && (!saved || (await pathsBetween(repository, `refs/heads/${saved}`, tree)).length > 0)) {
    const commit = await createCommit(repository, { tree, parents: [base], message: attempt.commitMessage });
    const branch = await createBranch(repository, `${attempt.branchName}-${engine}`, commit);
    attempt.update({ partial: [...attempt.record.partial, branch] });
  }
  return paths;
}

/** Saves the work of builds whose atris process died, and marks them as interrupted. */
export async function recoverInterrupted({ repository, ...rest }: Project): Promise<void> {
  if (!repository) return;
  const project = { ...rest, repository };
  const abandoned = project.tasks.abandoned();
  // Their engines may still be writing.
  for (const owner of new Set(abandoned.map((each) => each.owner))) await endLeftovers(owner);
  for (const { number } of abandoned.map(({ task }) => task)) {
    const task = project.tasks.claim(number);
    if (!task) continue;
    if (task.status === 'claimed' && task.build && !task.claimedBy) {
      const attempt = new Attempt(project, task, task.build);
      attempt.end(await recover(attempt));
    } else project.tasks.release(task);
  }
  if (abandoned.length > 0) renderTodo(project);
}

async function recover(attempt: Attempt): Promise<Ending> {
  const { project, record, task } = attempt;
  const { repository, store } = project;
  if (record.outcome) return { outcome: record.outcome, reason: record.reason };
  const candidate = queueOf(project).candidateOf(task.id);
  if (candidate && (await isAncestor(repository, candidate, `refs/heads/${record.target}`))) {
    const landed = record.drafts.filter(({ isChosen, keepsBranch }) => isChosen && !keepsBranch);
    await dropBranches(
      repository,
      landed.map(({ branch, commit }) => ({ name: String(branch), commit: String(commit) })),
    );
    attempt.update({ commit: candidate, branch: record.target });
    return { outcome: record.land === 'push' ? 'pushed' : 'merged', reason: null };
  }

  const saved = await saveFolders(attempt, () => {});
  const folder = record.drafts.find(({ worktree }) => worktree)?.worktree;
  const where = record.branch
    ? `Its work is on ${record.branch}.`
    : folder
      ? `Its work folder is ${folder}.`
      : 'It had changed nothing.';
  const isPlanned = store
    .buildPlans(repository.project)
    .stopped()
    .some(({ id }) => id === record.build);
  const next = isPlanned ? 'build --resume' : `land ${task.id}`;
  const sentences = ['The build was interrupted.', where, saved?.doubt, `\`atris ${next}\` goes on with it.`];
  return { ...failed(sentences.filter(Boolean).join(' ')), interrupted: true };
}

/** Saves what a build could not, as on a full disk, and returns the task as it then is. */
export async function saveStrandedWork(project: GitProject, task: Task): Promise<Task> {
  const isStranded = task.build?.drafts.some(({ worktree, commit, doubt }) => worktree && !commit && !doubt);
  const claimed = isStranded && project.tasks.claim(task.number);
  if (!claimed) return task;
  const refuse = (folder: string, cause: unknown): never => {
    const way = 'Mend that and land it again, or delete the folder to give up its work.';
    const message = `The work of ${task.id} is in ${folder}, and still cannot be saved (${messageOf(cause)}). ${way}`;
    throw new AtrisError('failed', message, { cause });
  };
  try {
    if (claimed.build) await saveFolders(new Attempt(project, claimed, claimed.build), refuse);
  } finally {
    // An attempt marks its task as claimed, and this one ends as it was.
    project.tasks.save(claimed);
    project.tasks.release(claimed);
  }
  return claimed;
}

/** Saves each draft that lies in its worktree alone, and returns the last that has a commit. */
async function saveFolders(
  attempt: Attempt,
  onFailure: (folder: string, cause: unknown) => void,
): Promise<Draft | undefined> {
  const { project, record, task } = attempt;
  const { repository, store } = project;
  for (const draft of record.drafts) {
    const worktree = draft.worktree && !draft.commit ? new Worktree(repository, draft.worktree) : undefined;
    const run = store.runs.get(String(draft.run));
    draft.isFinished ||= run?.status === 'ok';
    const trail = { report: '', since: Date.parse(run?.startedAt ?? task.createdAt) };
    if (!worktree?.holdsWorkOf(attempt.key)) continue;
    await saveDraft(attempt, draft, worktree, trail).catch((cause) => onFailure(worktree.dir, cause));
    draft.doubt = (await reportMoveSince(attempt, draft.base)) ?? draft.doubt;
    if (draft.revises && draft.isFinished && draft.commit) attempt.choose(draft);
  }
  const saved = record.drafts.findLast(({ commit }) => commit);
  if (saved && !record.commit) attempt.choose(saved);
  return saved;
}
