import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AtrisError, type Environment } from '@atris/core';
import { Git, tooOld, withoutRepositoryVariables } from './git.ts';

const UNFINISHED_OPERATIONS = {
  MERGE_HEAD: 'merge',
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
};

/** The user's checkout. */
export interface Repository {
  root: string;
  gitDir: string;
  /** Shared by linked worktrees. It holds the objects and refs. */
  commonDir: string;
  /** The main checkout's folder. It is the same from every linked worktree, so it names the project. */
  project: string;
  git: Git;
}

export interface Target {
  branch: string;
  commit: string;
}

export async function findRepository(cwd: string, callerEnv: Environment): Promise<Repository | undefined> {
  const env = withoutRepositoryVariables(callerEnv);
  const query = ['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir', '--git-common-dir'];
  const { ok, stdout, stderr } = await new Git(cwd, env).attempt(query);
  if (!ok && /not a git repository|must be run in a work tree/.test(stderr)) return undefined;
  if (!ok) throw new AtrisError('usage', `git cannot read this repository: ${stderr}`);
  const [root = '', gitDir = '', commonDir = ''] = stdout.toString().split('\n');
  // rev-parse echoes an option that it does not know.
  if (root.startsWith('--')) throw await tooOld(new Git(cwd, env));
  const project = basename(commonDir) === '.git' ? dirname(commonDir) : commonDir;
  return { root, gitDir, commonDir, project, git: new Git(root, env) };
}

/** The branch that a build would land on. Refuses a checkout that has none, or is in the middle of something. */
export async function currentTarget({ git, gitDir }: Repository): Promise<Target> {
  for (const [marker, operation] of Object.entries(UNFINISHED_OPERATIONS)) {
    if (existsSync(join(gitDir, marker))) {
      throw new AtrisError(
        'usage',
        `A ${operation} is in progress; finish it or run \`git ${operation} --abort\`, then build.`,
      );
    }
  }
  const [commit, ref] =
    (await git.optional(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--']))?.split('\n') ?? [];
  if (!commit) throw new AtrisError('usage', 'This repository has no commits yet; make a first one, then build.');
  if (!ref?.startsWith('refs/heads/')) {
    throw new AtrisError(
      'usage',
      'HEAD is detached, so there is no branch to land on; run `git switch -c <name>`, then build.',
    );
  }
  return { branch: ref.slice('refs/heads/'.length), commit };
}

export function tipOf({ git }: Repository, branch: string): Promise<string | undefined> {
  return git.optional(['rev-parse', '--verify', '--quiet', `refs/heads/${branch}^{commit}`]);
}

/** Staged and unstaged paths, and with `untracked` the untracked ones too, a new folder as one entry. */
export async function uncommittedPaths(git: Git, { untracked }: { untracked: boolean }): Promise<string[]> {
  const scope = `--untracked-files=${untracked ? 'normal' : 'no'}`;
  return (await git.list(['status', '--porcelain', '-z', '--no-renames', scope])).map((entry) => entry.slice(3));
}
