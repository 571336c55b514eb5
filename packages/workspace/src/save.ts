import { createBranch, createCommit, treeOf } from './commits.ts';
import { listPaths } from './paths.ts';
import type { Repository } from './repository.ts';
import type { Worktree } from './worktree.ts';

export interface SaveOptions {
  base: string;
  /** The branch's name, unless that is taken. */
  branch: string;
  message: string;
}

export interface SavedWork {
  /** Both are `null` when nothing changed. */
  commit: string | null;
  branch: string | null;
  /** Says where work lies that is not in the commit. */
  elsewhere?: string;
}

/** Commits all that the worktree holds to a branch in the user's repository. Only then may the folder be reused. */
export async function saveWorktree(
  repository: Repository,
  worktree: Worktree,
  options: SaveOptions,
): Promise<SavedWork> {
  const { base, message } = options;
  const [{ tree, nested }, sideCommits, baseTree] = await Promise.all([
    worktree.capture(),
    worktree.captureSideCommits(),
    treeOf(repository, base),
  ]);
  const commit = tree === baseTree ? null : await createCommit(repository, { tree, parent: base, message });
  const saved = { commit, branch: commit && (await createBranch(repository, options.branch, commit)) };
  const sideBranches: string[] = [];
  for (const side of sideCommits) sideBranches.push(await createBranch(repository, `${options.branch}-side`, side));

  if (nested.length > 0) {
    const elsewhere = `The engine worked in a submodule or nested repository (${listPaths(nested)}), which cannot be committed with the rest; that work is kept in ${worktree.dir}.`;
    return { ...saved, elsewhere };
  }
  worktree.hasUnsavedWork = false;
  if (sideBranches.length === 0) return saved;
  return {
    ...saved,
    elsewhere: `The engine left commits on another branch or in its stash; they are kept on ${listPaths(sideBranches)}.`,
  };
}
