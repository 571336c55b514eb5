import { existsSync, lstatSync, type Stats } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Environment } from '@atris/core';
import { makePrivateFolder, replaceFile } from '@atris/store';
import { Git } from '@atris/workspace';
import { readText } from './read.ts';
import { isSkippedPath, LARGEST_FILE_BYTES, SKIPPED_FOLDERS } from './skipped.ts';

// Some file systems keep times this coarsely, so a file so new could change again and look the same.
const SETTLING_MS = 2000;
const FILES_BETWEEN_PAUSES = 5000;

const FOLDER = Symbol('folder');

const HEAD = 'ref: refs/heads/main\n';
const LIST = [
  ...['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
  ...SKIPPED_FOLDERS.map((folder) => (folder.includes('/') ? `--exclude=**/${folder}/` : `--exclude=${folder}/`)),
];
const NOT_GENERATED = ['--', '.', ':(exclude,attr:linguist-generated)', ':(exclude,attr:linguist-generated=true)'];

export interface Place {
  root: string;
  /** The folder of atris's own records. */
  home: string;
  env: Environment;
}

interface Listing extends Place {
  signal?: AbortSignal;
}

/**
 * Each file worth indexing, with a stamp that changes when it does. `null` stands for too new to tell.
 * The `expected` paths are looked at while git is still listing.
 */
export async function listFiles(place: Listing, expected: readonly string[] = []): Promise<Map<string, string | null>> {
  const { root, home } = place;
  const settled = Date.now() - SETTLING_MS;
  const listing = listPaths(place);
  const isRealFolder = realFolders(root);
  const ownRecords = root.startsWith(`${home}/`) ? undefined : `${home}/`;
  // Only the stamp is kept, since thousands of live Stats objects make each collection of garbage slow.
  const inspect = (path: string): string | null | typeof FOLDER | undefined => {
    const full = `${root}/${path}`;
    if (isSkippedPath(path) || (ownRecords && full.startsWith(ownRecords))) return undefined;
    // No link is followed: what it leads to is either outside, or listed under its own name.
    const stats = isRealFolder(dirname(path)) ? look(full) : undefined;
    if (stats?.isDirectory()) return FOLDER;
    if (!stats?.isFile() || stats.size > LARGEST_FILE_BYTES) return undefined;
    return stats.ctimeMs > settled ? null : [stats.size, stats.ino, Math.trunc(stats.ctimeMs)].join(' ');
  };
  const early = new Map(expected.map((path) => [path, inspect(path)]));

  const files = new Map<string, string | null>();
  for (const [at, path] of (await listing).entries()) {
    // Lets the timer run that would abort the signal.
    if (at % FILES_BETWEEN_PAUSES === FILES_BETWEEN_PAUSES - 1) await setImmediate();
    place.signal?.throwIfAborted();
    const found = early.get(path) ?? inspect(path);
    if (found === undefined) continue;
    if (typeof found !== 'symbol') files.set(path, found);
    else if (existsSync(join(root, path, '.git'))) {
      // A submodule or a nested repository. A broken one is no reason to find nothing in the rest.
      const inner = await listFiles({ ...place, root: resolve(root, path) }).catch(() => []);
      for (const [name, stamp] of inner) files.set(join(path, name), stamp);
    }
  }
  place.signal?.throwIfAborted();
  return files;
}

async function listPaths({ root, home, env, signal }: Listing): Promise<string[]> {
  const git = new Git(root, env, ['core.fsmonitor=false']);
  const lent = existsSync(join(root, '.git')) ? [] : [`--git-dir=${emptyRepository(home)}`, '--work-tree=.'];
  const marksGenerated = (path: string): boolean =>
    path.endsWith('.gitattributes') && Boolean(readText(join(root, path))?.includes('linguist-generated'));
  // Attributes make git half as slow again, so it is asked about them only where there are some.
  if (!marksGenerated('.gitattributes')) {
    const paths = await git.list([...lent, ...LIST], { signal });
    if (!paths.some(marksGenerated)) return paths;
  }
  return git.list([...lent, ...LIST, ...NOT_GENERATED], { signal });
}

/** Lent to a plain folder, so that git reads its ignore files as it would a checkout's. */
function emptyRepository(home: string): string {
  const dir = join(home, 'indexes', 'empty.git');
  for (const name of ['objects', 'refs']) makePrivateFolder(join(dir, name));
  if (readText(join(dir, 'HEAD')) !== HEAD) replaceFile(join(dir, 'HEAD'), HEAD);
  return dir;
}

/** git still lists the files of a folder that has since been replaced by a link. */
function realFolders(root: string): (folder: string) => boolean {
  const known = new Map([['.', true]]);
  return function isReal(folder): boolean {
    const answer = known.get(folder) ?? (isReal(dirname(folder)) && Boolean(look(`${root}/${folder}`)?.isDirectory()));
    known.set(folder, answer);
    return answer;
  };
}

function look(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
