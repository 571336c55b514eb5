import { join } from 'node:path';
import { type ChangedFile, readChange } from './change.ts';
import { fetchSideCommits } from './clone-leavings.ts';
import { createBranch, createCommit, treeOf } from './commits.ts';
import { listPaths } from './paths.ts';
import type { Repository } from './repository.ts';
import { findStrayWork, PATCH_FILE, type Trail } from './stray-work.ts';
import type { Worktree } from './worktree.ts';

// Where a project keeps patches on purpose.
const KEPT_PATCHES = /(?:^|\/)[^/]*(?:patches|fixtures?|tests?|testdata|specs?)_*\//i;
const DISOWNS = /\?\s*$|\b(?:revert|abandon|discard)/i;

export interface SaveOptions {
  base: string;
  /** The branch's name, unless that is taken. */
  branch: string;
  message: string;
  /** With this, work that the engine left as patches or in a clone is looked for. */
  trail?: Pick<Trail, 'report' | 'since' | 'except'> & { patchesAreTheWork: boolean };
  /** Called before the folder counts as saved, so that a crash cannot leave the branch unrecorded. */
  onSaved?(saved: SavedWork): void;
}

export interface SavedWork {
  /** Both are `null` when nothing changed. */
  commit: string | null;
  branch: string | null;
  files: ChangedFile[];
  /** The clone or the patches that the work came from. */
  recoveredFrom?: string[];
  /** Says where work lies that is not in the commit. */
  elsewhere?: string;
  /** Why the commit may not be the engine's whole work. */
  doubt: string | null;
  /** Set when some work lies in the work folder alone. */
  keepsFolder: boolean;
}

/** Commits all that the worktree holds to a branch in the user's repository. Only then may the folder be reused. */
export async function saveWorktree(
  repository: Repository,
  worktree: Worktree,
  options: SaveOptions,
): Promise<SavedWork> {
  const { base, message, trail } = options;
  const [captured, sideCommits, baseTree] = await Promise.all([
    worktree.capture(),
    fetchSideCommits(repository, worktree.dir),
    treeOf(repository, base),
  ]);
  const commitOf = (tree: string): Promise<string> => createCommit(repository, { tree, parents: [base], message });
  const changeOf = async (tree: string): Promise<ChangedFile[]> =>
    tree === baseTree ? [] : readChange(repository, base, tree);
  let { tree, nested } = captured;
  let files = await changeOf(tree);

  const isPatch = ({ path, before }: ChangedFile): boolean =>
    !before && PATCH_FILE.test(path) && !KEPT_PATCHES.test(path) && !trail?.patchesAreTheWork;
  const hasNoWork = files.every(isPatch);
  const inside = hasNoWork ? [...files.map(({ path }) => path), ...nested].map((path) => join(worktree.dir, path)) : [];
  const places = [worktree.tempDir, ...worktree.neighbours(), ...inside.map((path) => path.replace(/\/$/, ''))];
  const found = trail ? await findStrayWork(repository, { ...trail, base, places }) : [];
  const strays = found.filter((stray) => stray.tree !== baseTree && stray.tree !== tree);
  const recovered = hasNoWork ? strays[0] : undefined;
  if (recovered) {
    tree = recovered.tree;
    files = await changeOf(tree);
    nested = nested.filter((path) => !recovered.sources.includes(join(worktree.dir, path).replace(/\/$/, '')));
  }
  const otherTrees = new Set(strays.map((stray) => stray.tree).filter((other) => other !== tree));

  const commit = tree === baseTree ? null : await commitOf(tree);
  const branch = commit && (await createBranch(repository, options.branch, commit));
  const sideBranches: string[] = [];
  for (const side of [...sideCommits, ...(await Promise.all([...otherTrees].map(commitOf)))])
    sideBranches.push(await createBranch(repository, `${options.branch}-side`, side));

  const keepsFolder = nested.length > 0;
  const elsewhere = keepsFolder
    ? `The engine worked in a submodule or nested repository (${listPaths(nested)}), which cannot be committed with the rest; that work is kept in ${worktree.dir}.`
    : sideBranches.length > 0
      ? `The engine left other work on another branch, in its stash, in a clone or as patches; it is kept on ${listPaths(sideBranches)}.`
      : undefined;
  const unapplied = files.filter(isPatch).map(({ path }) => path);
  const doubts = [
    elsewhere,
    unapplied.length > 0 && `The change adds ${listPaths(unapplied)}, which may be work that was never applied.`,
    recovered &&
      DISOWNS.test(trail?.report ?? '') &&
      'The engine may have given up the work that was recovered: read its report.',
  ];
  const saved = {
    doubt: doubts.filter(Boolean).join(' ') || null,
    commit,
    branch,
    files,
    recoveredFrom: recovered?.sources,
    elsewhere,
    keepsFolder,
  };
  options.onSaved?.(saved);
  if (!keepsFolder) worktree.markSaved();
  return saved;
}
