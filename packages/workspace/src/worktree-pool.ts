import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, type Store } from '@atris/store';
import { unlockFolders } from './read-only-folders.ts';
import type { Repository } from './repository.ts';
import { Worktree } from './worktree.ts';
import { Slot } from './worktree-slot.ts';

/** No engine is ever given a `check` folder, so nothing that it leaves outside its commit can help a check. */
export type WorktreeUse = 'work' | 'check';

export interface WorktreeLease {
  worktree: Worktree;
  release(): void;
}

/** Takes the first of the project's folders that is free, so that its dependencies are usually ready. */
export function leaseWorktree(store: Store, repository: Repository, use: WorktreeUse): WorktreeLease {
  const project = createHash('sha256').update(repository.project).digest('hex').slice(0, 12);
  for (let number = 1; ; number += 1) {
    const name = `${project}-${use}-${number}`;
    if (!store.leases.tryAcquire(name)) continue;
    const release = (): void => store.leases.release(name);
    // Engines compare real paths when they confine edits to the work folder.
    const slot = new Slot(realpathSync(makePrivateFolder(join(store.home, 'worktrees', name))));
    const worktree = new Worktree(repository, slot.worktreeFor(repository));
    if (!worktree.hasUnsavedWork) {
      // The mark outlives a folder that the user has deleted.
      worktree.markSaved();
      return { worktree, release };
    }
    release();
  }
}

/** Removes the folders that are idle and hold no unsaved work, and returns how many. */
export function pruneWorktrees(store: Store): number {
  const folder = join(store.home, 'worktrees');
  let removed = 0;
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (!store.leases.tryAcquire(name)) continue;
    if (!new Slot(join(folder, name)).hasUnsavedWork) {
      unlockFolders(join(folder, name));
      rmSync(join(folder, name), { recursive: true, force: true });
      removed += 1;
    }
    store.leases.release(name);
  }
  return removed;
}
