import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Git, type GitResult } from './git.ts';
import { listPaths } from './paths.ts';
import { unwritableFolders } from './read-only-folders.ts';
import { type Repository, tipOf, uncommittedPaths } from './repository.ts';

// Editors and prompts take the index lock for a moment whenever they refresh.
const LOCK_ATTEMPTS = 20;
const LOCK_WAIT_MS = 100;

/** Marks a landing in the branch's reflog. */
export const REFLOG_ACTION = 'atris';
const AS_LANDING = { env: { GIT_REFLOG_ACTION: REFLOG_ACTION } };

export interface Move {
  branch: string;
  from: string;
  /** A descendant of `from`. */
  to: string;
}

export type MoveResult =
  | { kind: 'moved' }
  /** The branch is no longer at `from`. */
  | { kind: 'stale' }
  /** The user has uncommitted, untracked or ignored files at these paths. */
  | { kind: 'overlap'; paths: string[] }
  | { kind: 'refused'; message: string };

/** Moves a branch forward, along with the checkout that is on it. No file of the user's is overwritten. */
export async function moveBranch(repository: Repository, move: Move): Promise<MoveResult> {
  for (let attempt = 1; ; attempt += 1) {
    const format = '--format=%(objectname)%00%(worktreepath)';
    const [tip, listed] = (await repository.git.text(['for-each-ref', format, `refs/heads/${move.branch}`])).split(
      '\0',
    );
    if (tip !== move.from) return { kind: 'stale' };

    const checkout = listed && existsSync(listed) && (await checkoutAt(repository, listed));
    let result: GitResult;
    if (checkout) {
      const git = new Git(checkout, repository.git.env, [`branch.${move.branch}.mergeOptions=`]);
      const hindrance = await hindranceTo(git, move);
      if (hindrance) return hindrance;
      const safely = ['--ff-only', '--no-autostash', '--no-overwrite-ignore', '--no-verify-signatures'];
      result = await git.attempt(['merge', '--quiet', ...safely, move.to], AS_LANDING);
    } else {
      // Unlike update-ref, fetch refuses a branch that is being rebased or bisected.
      result = await repository.git.attempt(
        ['fetch', '--no-tags', '--no-write-fetch-head', '.', `${move.to}:refs/heads/${move.branch}`],
        AS_LANDING,
      );
    }

    const now = result.ok ? move.to : await tipOf(repository, move.branch);
    if (now === move.to) return { kind: 'moved' };
    if (now !== move.from) return { kind: 'stale' };
    if (attempt === LOCK_ATTEMPTS || !result.stderr.includes('.lock'))
      return { kind: 'refused', message: result.stderr };
    await sleep(LOCK_WAIT_MS);
  }
}

/** For a submodule, a separate git folder or a bare repository, git lists that folder as the main checkout. */
async function checkoutAt(repository: Repository, listed: string): Promise<string | undefined> {
  const { root, gitDir, commonDir, project, git } = repository;
  if (listed === project && gitDir === commonDir) return root;
  return listed === commonDir ? new Git(listed, git.env).optional(['rev-parse', '--show-toplevel']) : listed;
}

async function hindranceTo(git: Git, { from, to }: Move): Promise<MoveResult | undefined> {
  const [fields, uncommitted] = await Promise.all([
    git.list(['diff-tree', '-r', '-z', '--name-status', '--no-renames', from, to]),
    uncommittedPaths(git, { untracked: false }),
  ]);
  const added = fields.filter((_, index) => index % 2 === 1 && fields[index - 1] === 'A');
  const altered = fields.filter((_, index) => index % 2 === 1 && fields[index - 1] !== 'A');
  // Git would write the other files, and leave them behind when it gives up.
  const locked = unwritableFolders(git.cwd, [...added, ...altered]).map((folder) => join(git.cwd, folder));
  if (locked.length > 0) return { kind: 'refused', message: `you may not write in ${listPaths(locked)}.` };
  const [alteredSet, dirtySet] = [new Set(altered), new Set(uncommitted)];

  // The first thing on the way to a new file that is not a folder, unless the change itself replaces it.
  const obstacle = (path: string): string | undefined => {
    const parts = path.split('/');
    for (let depth = 1; depth <= parts.length; depth += 1) {
      const prefix = parts.slice(0, depth).join('/');
      const stats = lstatSync(join(git.cwd, prefix), { throwIfNoEntry: false });
      if (!stats || alteredSet.has(prefix)) return undefined;
      if (!stats.isDirectory()) return prefix;
    }
    return altered.some((other) => other.startsWith(`${path}/`)) ? undefined : path;
  };
  const paths = [
    ...[...added, ...altered].filter((path) => dirtySet.has(path)),
    ...added.flatMap((path) => obstacle(path) ?? []),
  ];
  return paths.length > 0 ? { kind: 'overlap', paths: [...new Set(paths)].sort() } : undefined;
}
