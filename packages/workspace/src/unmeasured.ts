import { join } from 'node:path';
import { Git } from './git.ts';
import { fromRawPath, statsAt, toRawPath } from './raw-paths.ts';

/** Sizes and times by raw path, for files that a snapshot does not store but must not overlook. */
export type Stamps = Map<string, string>;

/** The untracked and ignored files that match globs as in `.gitignore`. */
export async function stampMatching(git: Git, globs: readonly string[]): Promise<Stamps> {
  const listing = ['-c', 'core.ignoreCase=true', 'ls-files', '--others', '--ignored'];
  const paths = globs.length > 0 ? await git.rawList([...listing, ...globs.map((glob) => `--exclude=${glob}`)]) : [];
  return new Map(paths.map((path) => [path, stampOf(git.cwd, path)]));
}

/** The head and the uncommitted files of each submodule or nested repository. */
export async function stampInner({ cwd, env }: Git, folders: readonly string[]): Promise<Stamps> {
  const stamp = async (folder: string): Promise<[string, string][]> => {
    const inner = new Git(join(cwd, fromRawPath(folder)), env);
    const [head, status] = await Promise.all([
      inner.optional(['rev-parse', '--verify', '--quiet', 'HEAD']),
      inner.optional(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all']),
    ]);
    const paths = (status ?? '')
      .split('\0')
      .flatMap((entry) => (entry ? `${folder}/${toRawPath(entry.slice(3))}` : []));
    return [[folder, String(head)], ...paths.map((path): [string, string] => [path, stampOf(cwd, path)])];
  };
  return new Map((await Promise.all(folders.filter((folder) => statsAt(cwd, `${folder}/.git`)).map(stamp))).flat());
}

/** The paths that appeared, changed or went. */
export function changedBetween(before: Stamps, after: Stamps): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

function stampOf(root: string, rawPath: string): string {
  const stats = statsAt(root, rawPath);
  return `${stats?.size} ${stats?.mtimeNs}`;
}
