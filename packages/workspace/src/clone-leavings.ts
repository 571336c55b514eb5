// What an engine did to its worktree's own repository, where the files alone would not show it.
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { excluding, Git } from './git.ts';
import { updateIndex } from './index-updates.ts';
import { LITTER } from './paths.ts';
import { fromRawPath, statsAt, toRawPath } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';

/** Brings over the commits that an engine left on another branch or in its stash, and returns them. */
export async function fetchSideCommits({ git }: Repository, dir: string): Promise<string[]> {
  if (hasNoOtherBranch(dir)) return [];
  const ownGit = new Git(dir, { ...git.env, GIT_DIR: join(dir, '.git') });
  const unmerged = ['--no-merged=HEAD', '--format=%(objectname)', 'refs/heads', 'refs/stash'];
  const commits = [...new Set((await ownGit.optional(['for-each-ref', ...unmerged]))?.split('\n').filter(Boolean))];
  if (commits.length > 0) await git.text(['fetch', '--no-tags', '--no-write-fetch-head', dir, ...commits]);
  return commits;
}

/** Whether its one ref besides tags is still the branch that it is on. When in doubt, it says no. */
export function hasNoOtherBranch(dir: string): boolean {
  const inGitDir = (name: string): string => join(dir, '.git', name);
  const read = (name: string): string => (existsSync(inGitDir(name)) ? readFileSync(inGitDir(name), 'utf8') : '');
  const head = /^ref: (.+)/.exec(read('HEAD'))?.[1];
  if (!head || !existsSync(inGitDir(head)) || / refs\/(?!tags\/)/.test(read('packed-refs'))) return false;
  return readdirSync(inGitDir('refs'), { recursive: true, withFileTypes: true }).every(
    (entry) => entry.isDirectory() || join(entry.parentPath, entry.name) === inGitDir(head),
  );
}

/** Ignored files that the engine added on purpose, with `git add -f`. What atris has `placed` there never counts. */
export async function forcedFiles(git: Git, placed: readonly string[]): Promise<string[]> {
  const env = { GIT_INDEX_FILE: join(git.cwd, '.git/index') };
  const matching = async (...patterns: string[]): Promise<string[]> =>
    (await git.attempt(['ls-files', '-z', '--cached', '--ignored', ...patterns], { env })).stdout
      .toString()
      .split('\0');
  const ignored = (await matching('--exclude-standard', ...excluding(LITTER))).filter(Boolean);
  const ours = new Set(ignored.length > 0 && placed.length > 0 ? await matching(...excluding(placed)) : []);
  return ignored.filter((path) => !ours.has(path) && statsAt(git.cwd, toRawPath(path))?.isFile());
}

/** Repeats `git add -f` in the clone for each ignored file that is in `git`'s index and not `tracked` yet. */
export async function forceAgain(git: Git, tracked: ReadonlyMap<string, string>): Promise<void> {
  const ignored = await git.rawList(['ls-files', '--cached', '--ignored', '--exclude-standard', ...excluding(LITTER)]);
  const added = ignored.filter((path) => !tracked.has(fromRawPath(path)));
  const onOwnIndex = new Git(git.cwd, { ...git.env, GIT_INDEX_FILE: join(git.cwd, '.git/index') }, WHOLE_TREE_CONFIG);
  await updateIndex(onOwnIndex, ['--add', '--remove', '--replace'], added);
}

/** Changes whenever git writes the clone's index. */
export function indexVersion(dir: string): string {
  const path = join(dir, '.git/index');
  const stats = existsSync(path) ? lstatSync(path) : undefined;
  return `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
}
