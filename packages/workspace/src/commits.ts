import { AtrisError, type Environment } from '@atris/core';
import { listPaths } from './paths.ts';
import type { Repository } from './repository.ts';
import { applyPatches } from './scratch-index.ts';
import { rememberPerOwner } from './shared-calls.ts';

const STAND_IN = { NAME: 'atris', EMAIL: 'atris@localhost' };
const BRANCH_ATTEMPTS = 100;
// Deleting any ref locks the one file of packed refs.
const LOCK_PATIENCE = 'core.packedRefsTimeout=10000';

export interface CommitDraft {
  tree: string;
  parents: readonly string[];
  message: string;
  sign?: boolean;
}

export interface Identities {
  /** Whether git knows who the user is. If not, commits are by atris. */
  isKnown: boolean;
  /** As a commit has them, with the present time. */
  author: string;
  committer: string;
}

const identityOf = rememberPerOwner(2, ({ git }: Repository, role: string) =>
  git.optional(['var', `GIT_${role}_IDENT`]),
);

export async function identitiesOf(repository: Repository): Promise<Identities> {
  const [author, committer] = await Promise.all([
    identityOf(repository, 'AUTHOR'),
    identityOf(repository, 'COMMITTER'),
  ]);
  const now = (identity = `${STAND_IN.NAME} <${STAND_IN.EMAIL}> 0 +0000`): string =>
    identity.replace(/\d+(?= [-+]\d+$)/, String(Math.floor(Date.now() / 1000)));
  return { isKnown: committer !== undefined, author: now(author), committer: now(committer) };
}

export async function hasIdentity(repository: Repository): Promise<boolean> {
  return (await identitiesOf(repository)).isKnown;
}

const flagOf = rememberPerOwner(1, ({ git }: Repository, key: string) => git.optional(['config', '--type=bool', key]));

export async function signsCommits(repository: Repository): Promise<boolean> {
  return (await flagOf(repository, 'commit.gpgSign')) === 'true';
}

/** Commits as the user, or as atris where git does not know who the user is. */
export async function createCommit(
  { git }: Repository,
  { tree, parents, message, sign }: CommitDraft,
): Promise<string> {
  const args = ['commit-tree', ...(sign ? ['-S'] : []), ...parents.flatMap((parent) => ['-p', parent]), tree];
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

export interface BranchAt {
  name: string;
  commit: string;
}

/** Deletes those that are still at their commit and that nobody has checked out. */
export async function dropBranches(repository: Repository, branches: readonly BranchAt[]): Promise<void> {
  const input = (await untouched(repository, branches)).map(
    ({ name, commit }) => `delete refs/heads/${name} ${commit}\n`,
  );
  if (input.length > 0)
    await repository.git.attempt(['-c', LOCK_PATIENCE, 'update-ref', '--stdin'], { input: input.join('') });
}

/** Points such a branch at another commit, or else makes a new one. Returns the name of the branch that has it. */
export async function replaceBranch(repository: Repository, branch: BranchAt, to: string): Promise<string> {
  const isOurs = (await untouched(repository, [branch])).length > 0;
  if (!isOurs) return createBranch(repository, branch.name, to);
  await repository.git.text(['update-ref', `refs/heads/${branch.name}`, to, branch.commit]);
  return branch.name;
}

async function untouched({ git }: Repository, branches: readonly BranchAt[]): Promise<BranchAt[]> {
  if (branches.length === 0) return [];
  const refs = branches.map(({ name }) => `refs/heads/${name}`);
  const states = (await git.text(['for-each-ref', '--format=%(refname) %(objectname)%(worktreepath)', ...refs])).split(
    '\n',
  );
  return branches.filter(({ name, commit }) => states.includes(`refs/heads/${name} ${commit}`));
}

/** `commit` is an id, not a name. */
export const treeOf: (repository: Repository, commit: string) => Promise<string> = rememberPerOwner(
  100,
  ({ git }: Repository, commit: string) => git.text(['rev-parse', `${commit}^{tree}`]),
);

export async function pathsBetween({ git }: Repository, from: string, to: string): Promise<string[]> {
  return from === to ? [] : git.list(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to]);
}

export async function isAncestor({ git }: Repository, ancestor: string, commit: string): Promise<boolean> {
  return ancestor === commit || (await git.attempt(['merge-base', '--is-ancestor', ancestor, commit])).ok;
}

/** The tree of `onto` with the change from `base` to `commit` applied, or the paths at which they conflict. */
export async function replayChange(
  repository: Repository,
  { base, commit, onto }: { base: string; commit: string; onto: string },
): Promise<{ tree: string } | { conflicts: string[] }> {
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
  const tree = await applyPatches(repository, onto, patch.length > 0 ? [patch] : []);
  if (tree) return { tree };
  const [ours, theirs] = await Promise.all([
    pathsBetween(repository, base, commit),
    pathsBetween(repository, base, onto),
  ]);
  const moved = new Set(theirs);
  const shared = ours.filter((path) => moved.has(path));
  return { conflicts: shared.length > 0 ? shared : ours };
}

/** A commit that has both: one of them if it already has the other, and otherwise a new merge. */
export async function joinCommits(
  repository: Repository,
  [ours, theirs]: readonly [string, string],
  message: string,
): Promise<string> {
  const base = ours === theirs ? ours : await repository.git.optional(['merge-base', ours, theirs]);
  if (base === ours || base === theirs) return base === ours ? theirs : ours;
  const merged = base ? await replayChange(repository, { base, commit: theirs, onto: ours }) : undefined;
  if (merged && 'tree' in merged)
    return createCommit(repository, {
      ...merged,
      parents: [ours, theirs],
      message: `${message}\n`,
      sign: await signsCommits(repository),
    });
  const why = merged ? `they conflict in ${listPaths(merged.conflicts)}` : 'they have no history in common';
  throw new AtrisError('failed', `Cannot ${message.charAt(0).toLowerCase()}${message.slice(1)}: ${why}.`);
}

/**
 * Where `commit` last met the target, here or on `remote`: the recorded base, unless a person has since merged or
 * rebased.
 */
export async function latestBase(
  repository: Repository,
  { base, commit, target, remote }: Record<'base' | 'commit' | 'target', string> & { remote?: string },
): Promise<string> {
  const meet = (...more: string[]): Promise<string | undefined> =>
    repository.git.optional(['merge-base', commit, `refs/heads/${target}`, ...more]);
  const met = (remote && (await meet(`refs/remotes/${remote}/${target}`))) || (await meet());
  if (!met) return base;
  if (await isAncestor(repository, base, met)) return met;
  if ((await isAncestor(repository, met, base)) && (await isAncestor(repository, base, commit))) return base;
  // The target was rewritten, and the branch has followed it. What was dropped stays out where that takes no choice.
  const replayed = await replayChange(repository, { base, commit, onto: met });
  return 'tree' in replayed && replayed.tree !== (await treeOf(repository, commit)) ? base : met;
}
