import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AtrisError, type Environment } from '@atris/core';
import { Git } from './git.ts';
import type { Repository } from './repository.ts';

const STAND_IN = { NAME: 'atris', EMAIL: 'atris@localhost' };
const BRANCH_ATTEMPTS = 100;

export interface CommitDraft {
  tree: string;
  parent: string;
  message: string;
  sign?: boolean;
}

export interface FileChange {
  path: string;
  /** `null` for a binary file. */
  added: number | null;
  removed: number | null;
}

export interface Identities {
  /** Whether git knows who the user is. If not, commits are by atris. */
  isKnown: boolean;
  /** As a commit has them, with the present time. */
  author: string;
  committer: string;
}

const identities = new WeakMap<Repository, Promise<(string | undefined)[]>>();

export async function identitiesOf(repository: Repository): Promise<Identities> {
  const ask = (role: string): Promise<string | undefined> => repository.git.optional(['var', `GIT_${role}_IDENT`]);
  const asking = identities.get(repository) ?? Promise.all([ask('AUTHOR'), ask('COMMITTER')]);
  identities.set(repository, asking);
  const [author, committer] = await asking;
  const now = (identity = `${STAND_IN.NAME} <${STAND_IN.EMAIL}> 0 +0000`): string =>
    identity.replace(/\d+(?= [-+]\d+$)/, String(Math.floor(Date.now() / 1000)));
  return { isKnown: committer !== undefined, author: now(author), committer: now(committer) };
}

export async function hasIdentity(repository: Repository): Promise<boolean> {
  return (await identitiesOf(repository)).isKnown;
}

export async function signsCommits({ git }: Repository): Promise<boolean> {
  return (await git.optional(['config', '--type=bool', 'commit.gpgSign'])) === 'true';
}

/** Commits as the user, or as atris where git does not know who the user is. */
export async function createCommit({ git }: Repository, { tree, parent, message, sign }: CommitDraft): Promise<string> {
  const args = ['commit-tree', ...(sign ? ['-S'] : []), '-p', parent, tree];
  const asUser = await git.attempt(args, { input: message, interactive: sign });
  if (asUser.ok) return asUser.stdout.toString().trim();
  if (!/identity unknown|empty ident|tell me who you are/i.test(asUser.stderr)) {
    throw new AtrisError('failed', `git could not make the commit: ${asUser.stderr}`);
  }
  const env: Environment = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(STAND_IN).map(([key, value]) => [`GIT_${role}_${key}`, value]),
    ),
  );
  return git.text(args, { input: message, env, interactive: sign });
}

/** Points a new branch at `commit`, and returns its name. An existing branch is never moved. */
export async function createBranch({ git }: Repository, wanted: string, commit: string): Promise<string> {
  let name = wanted;
  for (let attempt = 2; ; attempt += 1) {
    const { ok, stderr } = await git.attempt(['update-ref', `refs/heads/${name}`, commit, '']);
    if (ok) return name;
    if (attempt > BRANCH_ATTEMPTS)
      throw new AtrisError('failed', `git could not create the branch ${wanted}: ${stderr}`);
    // A branch called `atris` rules out every `atris/...`.
    name = stderr.includes('cannot create') ? `${wanted.replaceAll('/', '-')}-${attempt}` : `${wanted}-${attempt}`;
  }
}

/** Deletes a branch that is still at `commit` and that nobody has checked out. */
export async function dropBranch({ git }: Repository, name: string, commit: string): Promise<void> {
  const state = await git.text(['for-each-ref', '--format=%(objectname)%(worktreepath)', `refs/heads/${name}`]);
  if (state === commit) await git.attempt(['update-ref', '-d', `refs/heads/${name}`, commit]);
}

export function treeOf({ git }: Repository, commit: string): Promise<string> {
  return git.text(['rev-parse', `${commit}^{tree}`]);
}

export async function changesBetween({ git }: Repository, from: string, to: string): Promise<FileChange[]> {
  const count = (text: string | undefined): number | null => (text === '-' ? null : Number(text));
  return (await git.list(['diff-tree', '-r', '-z', '--numstat', '--no-renames', from, to])).map((entry) => {
    const [added, removed, ...path] = entry.split('\t');
    return { path: path.join('\t'), added: count(added), removed: count(removed) };
  });
}

/** The tree of `onto` with the change from `base` to `commit` applied, or the paths at which they conflict. */
export async function replayChange(
  repository: Repository,
  { base, commit, onto }: { base: string; commit: string; onto: string },
): Promise<{ tree: string } | { conflicts: string[] }> {
  if (base === onto) return { tree: await treeOf(repository, commit) };
  // A patch, not a merge: if the user has dropped commits since the base, a merge would bring them back.
  const patch = await repository.git.bytes([
    'diff-tree',
    '-p',
    '--binary',
    '--full-index',
    '--no-renames',
    base,
    commit,
  ]);
  const scratch = mkdtempSync(join(tmpdir(), 'atris-index-'));
  try {
    const env = { ...repository.git.env, GIT_INDEX_FILE: join(scratch, 'index') };
    const git = new Git(repository.root, env, [
      'core.splitIndex=false',
      'core.sparseCheckout=false',
      'apply.ignoreWhitespace=no',
    ]);
    await git.text(['read-tree', onto]);
    const applied = await git.attempt(['apply', '--cached', '--3way', '--whitespace=nowarn'], { input: patch });
    if (applied.ok) return { tree: await git.text(['write-tree']) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  const [ours, theirs] = await Promise.all([
    changesBetween(repository, base, commit),
    changesBetween(repository, base, onto),
  ]);
  const moved = new Set(theirs.map(({ path }) => path));
  const paths = ours.map(({ path }) => path);
  const shared = paths.filter((path) => moved.has(path));
  return { conflicts: shared.length > 0 ? shared : paths };
}

/** Where `commit` last met the target: the recorded base, unless a person has since merged or rebased. */
export async function latestBase(
  { git }: Repository,
  { base, commit, target }: Record<'base' | 'commit' | 'target', string>,
): Promise<string> {
  const met = await git.optional(['merge-base', commit, `refs/heads/${target}`]);
  return met && (await git.attempt(['merge-base', '--is-ancestor', base, met])).ok ? met : base;
}
