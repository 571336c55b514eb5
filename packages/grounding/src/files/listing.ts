import { existsSync, lstatSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '@atris/core';
import { makePrivateFolder, replaceFile } from '@atris/store';
import { Git } from '@atris/workspace';
import { isSkippedPath, LARGEST_FILE_BYTES, SKIPPED_FOLDERS } from './skipped.ts';

// Some file systems keep times this coarsely, so a file so new could change again and look the same.
const SETTLING_MS = 2000;

const LIST = [
  ...['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
  ...SKIPPED_FOLDERS.map((folder) => `--exclude=**/${folder}/`),
  ...['--', '.', ':(exclude,attr:linguist-generated)', ':(exclude,attr:linguist-generated=true)'],
];

export interface Place {
  root: string;
  /** The folder of atris's own records. */
  home: string;
  env: Environment;
}

/** Each file worth indexing, with a stamp that changes when it does. `null` stands for too new to tell. */
export async function listFiles(place: Place): Promise<Map<string, string | null>> {
  const { root, home } = place;
  const files = new Map<string, string | null>();
  const isRealFolder = realFolders(root);
  const settled = Date.now() - SETTLING_MS;
  for (const path of await listPaths(place)) {
    const full = `${root}/${path}`;
    if (isSkippedPath(path) || !isRealFolder(dirname(path))) continue;
    if (full.startsWith(`${home}/`) && !root.startsWith(`${home}/`)) continue;
    // No link is followed: what it leads to is either outside, or listed under its own name.
    const stats = look(full);
    if (stats?.isFile() && stats.size <= LARGEST_FILE_BYTES) {
      const { size, ino, ctimeMs } = stats;
      files.set(path, ctimeMs > settled ? null : `${size} ${ino} ${Math.trunc(ctimeMs)}`);
    } else if (stats?.isDirectory() && existsSync(join(full, '.git'))) {
      // A submodule or a nested repository. A broken one is no reason to find nothing in the rest.
      const inner = await listFiles({ ...place, root: full.replace(/\/$/, '') }).catch(() => []);
      for (const [name, stamp] of inner) files.set(join(path, name), stamp);
    }
  }
  return files;
}

function listPaths({ root, home, env }: Place): Promise<string[]> {
  const git = new Git(root, env, ['core.fsmonitor=false']);
  if (existsSync(join(root, '.git'))) return git.list(LIST);
  return git.list([`--git-dir=${emptyRepository(home)}`, '--work-tree=.', ...LIST]);
}

/** Lent to a plain folder, so that git reads its ignore files as it would a checkout's. */
function emptyRepository(home: string): string {
  const dir = join(home, 'indexes', 'empty.git');
  for (const name of ['objects', 'refs']) makePrivateFolder(join(dir, name));
  replaceFile(join(dir, 'HEAD'), 'ref: refs/heads/main\n');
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
