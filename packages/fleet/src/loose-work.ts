import {
  type Conventions,
  leaseWorktree,
  newLogPath,
  type SavedWork,
  saveWorktree,
  type Worktree,
} from '@atris/workspace';
import type { BuildSettings, GitProject } from './context.ts';

export interface LooseWork {
  base: string;
  branch: string;
  message: string;
  settings: BuildSettings;
  signal?: AbortSignal;
  /** Marks the folder as this owner's while it holds unsaved work. The branch's name by default. */
  owner?: string;
  onSaved?(saved: SavedWork): void;
}

/** For work that is not by itself a task's result. However it ends, what it leaves in the worktree reaches a branch first. */
export async function inWorktree<Result>(
  { store, secrets, repository }: GitProject,
  { base, branch, message, settings, signal, owner = branch, onSaved }: LooseWork,
  work: (worktree: Worktree, conventions: Conventions) => Promise<Result>,
): Promise<{ result: Result; saved: SavedWork }> {
  const { worktree, release } = leaseWorktree(store, repository, 'work');
  try {
    const shell = { log: newLogPath(store, 'setup'), secrets, signal, timeoutMs: settings.setupMs };
    const { conventions, failedSetup } = await worktree.prepare(base, { ...settings, ...shell, branch });
    if (failedSetup)
      throw new Error(`The setup \`${failedSetup.command}\` did not succeed; its output is in ${failedSetup.log}.`);
    worktree.markUnsaved(owner);
    const working = work(worktree, conventions);
    await working.catch(() => {});
    const saved = await saveWorktree(repository, worktree, {
      base,
      branch,
      message: `${secrets.mask(message)}\n`,
      onSaved,
    });
    return { saved, result: await working };
  } finally {
    release();
  }
}
