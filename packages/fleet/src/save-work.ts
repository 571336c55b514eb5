import { endLeftovers } from '@atris/process';
import { changesBetween, createBranch, createCommit, listPaths, treeOf, Worktree } from '@atris/workspace';
import { Attempt, failed } from './attempt.ts';
import type { Project } from './context.ts';

export interface SavedWork {
  /** Says where work lies that is not in the commit. */
  elsewhere: string | undefined;
}

/** Commits all that the worktree holds to a branch in the user's repository. Only then may the folder be reused. */
export async function saveWork(attempt: Attempt, worktree: Worktree): Promise<SavedWork> {
  const { repository } = attempt.project;
  const { base } = attempt.record;
  const [{ tree, nested }, sideCommits, baseTree] = await Promise.all([
    worktree.capture(),
    worktree.captureSideCommits(),
    treeOf(repository, base),
  ]);
  if (tree !== baseTree) {
    const commit = await createCommit(repository, { tree, parent: base, message: attempt.commitMessage });
    attempt.update({ commit, branch: await createBranch(repository, attempt.branchName, commit) });
  }
  const sideBranches: string[] = [];
  for (const commit of sideCommits)
    sideBranches.push(await createBranch(repository, `${attempt.branchName}-side`, commit));

  if (nested.length > 0) {
    return {
      elsewhere: `The engine worked in a submodule or nested repository (${listPaths(nested)}), which cannot be committed with the rest; that work is kept in ${worktree.dir}.`,
    };
  }
  worktree.hasUnsavedWork = false;
  attempt.update({ worktree: null });
  if (sideBranches.length === 0) return { elsewhere: undefined };
  return {
    elsewhere: `The engine left commits on another branch or in its stash; they are kept on ${listPaths(sideBranches)}.`,
  };
}

/** Keeps what a worker had done when it went down on a branch of its own, and returns the changed paths. */
export async function savePartialWork(attempt: Attempt, worktree: Worktree, engine: string): Promise<string[]> {
  const { repository } = attempt.project;
  const { base, partial } = attempt.record;
  const { tree } = await worktree.capture();
  const changes = await changesBetween(repository, base, tree);
  const saved = partial.at(-1);
  if (changes.length > 0 && !(saved && (await treeOf(repository, `refs/heads/${saved}`)) === tree)) {
    const commit = await createCommit(repository, { tree, parent: base, message: attempt.commitMessage });
    attempt.update({
      partial: [...partial, await createBranch(repository, `${attempt.branchName}-${engine}`, commit)],
    });
  }
  return changes.map(({ path }) => path);
}

/** Saves the work of builds whose atris process died, and marks them as failed. */
export async function recoverInterrupted({ repository, ...rest }: Project): Promise<void> {
  if (!repository) return;
  const project = { ...rest, repository };
  for (const { owner, task: abandoned } of project.tasks.abandoned()) {
    // Its engine may still be writing.
    await endLeftovers(owner);
    const task = project.tasks.claim(abandoned.number);
    if (!task) continue;
    if (!task.build || task.build.outcome) {
      project.tasks.release(task);
      continue;
    }
    const attempt = new Attempt(project, task, task.build);
    const worktree = task.build.worktree ? new Worktree(project.repository, task.build.worktree) : undefined;
    const saved = worktree?.hasUnsavedWork ? await saveWork(attempt, worktree).catch(() => undefined) : undefined;
    const { branch, worktree: folder } = attempt.record;
    const where = branch
      ? `Its work is on ${branch}.`
      : folder
        ? `Its work folder is ${folder}.`
        : 'It had changed nothing.';
    attempt.end(failed(['The build was interrupted.', where, saved?.elsewhere].filter(Boolean).join(' ')));
  }
}
