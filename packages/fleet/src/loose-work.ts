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
}

/** For work that is no task's draft. However it ends, what it leaves in the worktree reaches a branch first. */
export async function inWorktree<Result>(
  { store, secrets, repository }: GitProject,
  { base, branch, message, settings, signal }: LooseWork,
  work: (worktree: Worktree, conventions: Conventions) => Promise<Result>,
): Promise<{ result: Result; saved: SavedWork }> {
  const { worktree, release } = leaseWorktree(store, repository, 'work');
  try {
    const shell = { log: newLogPath(store, 'setup'), secrets, signal, timeoutMs: settings.setupMs };
    const { conventions, failedSetup } = await worktree.prepare(base, { ...settings, ...shell, branch });
    if (failedSetup)
      throw new Error(`The setup \`${failedSetup.command}\` did not succeed; its output is in ${failedSetup.log}.`);
    worktree.markUnsaved(branch);
    const working = work(worktree, conventions);
    await working.catch(() => {});
    const saved = await saveWorktree(repository, worktree, { base, branch, message: `${secrets.mask(message)}\n` });
    return { saved, result: await working };
  } finally {
    release();
  }
}
