import type { Git } from './git.ts';
import { foldersOf } from './paths.ts';
import { nulList, statsAt } from './raw-paths.ts';

/** Makes git's index say of these raw paths what the folder has, also where a file has become a folder or the reverse. */
export async function storePaths(git: Git, rawPaths: readonly string[]): Promise<void> {
  const isFolder = (path: string): boolean => Boolean(statsAt(git.cwd, path)?.isDirectory());
  const isGone = (path: string): boolean =>
    (isFolder(path) && !statsAt(git.cwd, `${path}/.git`)) || foldersOf(path).some((folder) => !isFolder(folder));
  const gone = new Set(rawPaths.filter(isGone));
  await updateIndex(git, ['--force-remove'], [...gone]);
  await updateIndex(
    git,
    ['--add', '--remove', '--replace'],
    rawPaths.filter((path) => !gone.has(path)),
  );
}

export async function updateIndex(git: Git, flags: readonly string[], rawPaths: readonly string[]): Promise<void> {
  if (rawPaths.length > 0) await git.text(['update-index', ...flags, '-z', '--stdin'], { input: nulList(rawPaths) });
}
