import { endLeftovers } from '@atris/process';
import {
  changesBetween,
  createBranch,
  createCommit,
  type SavedWork,
  saveWorktree,
  treeOf,
  Worktree,
} from '@atris/workspace';
import { Attempt, failed } from './attempt.ts';
import type { Project } from './context.ts';

export async function saveWork(attempt: Attempt, worktree: Worktree): Promise<SavedWork> {
  const options = { base: attempt.record.base, branch: attempt.branchName, message: attempt.commitMessage };
  const saved = await saveWorktree(attempt.project.repository, worktree, options);
  attempt.update({
    commit: saved.commit,
    branch: saved.branch,
    worktree: worktree.hasUnsavedWork ? worktree.dir : null,
  });
  return saved;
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
