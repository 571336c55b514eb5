import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Environment } from '@atris/core';
import { Git } from './git.ts';
import { isReadable, isWithin } from './paths.ts';
import { listPlainFolder } from './plain-folder.ts';
import { createPrivateClone } from './private-clone.ts';
import { statsAt, toRawPath } from './raw-paths.ts';
import { findRepository, type Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';

interface Survey {
  root: string;
  paths: string[];
  history?: { repository: Repository; commit: string; index: Buffer };
}

/** Those in progress, by folder. The slots of a fan start together, and one look at git serves them all. */
const surveys = new Map<string, Promise<Survey>>();

/**
 * Copies the project around `cwd` into `parent`, uncommitted changes included and ignored files not.
 * Returns the copy's counterpart of `cwd`.
 */
export async function createSnapshot(cwd: string, parent: string, env: Environment): Promise<string> {
  const start = realpathSync.native(cwd);
  mkdirSync(parent, { recursive: true });
  const surveying = surveys.get(start) ?? survey(start, parent, env).finally(() => surveys.delete(start));
  surveys.set(start, surveying);
  const { root, paths, history } = await surveying;
  const copy = join(parent, basename(root) || 'root');
  const copyOfStart = join(copy, relative(root, start));
  mkdirSync(copyOfStart, { recursive: true });

  if (history) {
    createPrivateClone(history.repository, copy, { branch: 'snapshot', commit: history.commit });
    writeFileSync(join(copy, '.git/index'), history.index);
  }
  const usable = new Map<string, boolean>();
  for (const path of paths) {
    const folder = dirname(path);
    if (!usable.has(folder)) usable.set(folder, mirrorFolder(join(root, folder), join(copy, folder)));
    if (usable.get(folder)) copyEntry(root, copy, path);
  }
  return copyOfStart;
}

async function survey(start: string, scratch: string, env: Environment): Promise<Survey> {
  const repository = await findRepository(start, env);
  if (!repository)
    return { root: start, paths: listPlainFolder(start, 'This engine answers from a copy of the folder', scratch) };
  const [paths, history] = await Promise.all([listFiles(repository.git), readHistory(repository, scratch)]);
  return { root: repository.root, paths, history };
}

/** The files of a checkout or a plain folder, from its root. */
export async function listCheckout(root: string, repository: Repository | undefined): Promise<string[]> {
  return repository ? listFiles(repository.git) : listPlainFolder(root, 'Its files cannot be listed');
}

async function listFiles(git: Git): Promise<string[]> {
  const paths = new Set(await git.list(['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  const nested = [...paths].filter((path) => statsAt(git.cwd, toRawPath(path))?.isDirectory());
  for (const folder of nested.filter((path) => existsSync(join(git.cwd, path, '.git')))) {
    for (const path of await listFiles(new Git(join(git.cwd, folder), git.env))) paths.add(join(folder, path));
  }
  return [...paths];
}

async function readHistory(repository: Repository, scratch: string): Promise<Survey['history']> {
  const commit = await repository.git.optional(['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (!commit) return undefined;
  const path = join(scratch, '.index');
  await new Git(repository.root, { ...repository.git.env, GIT_INDEX_FILE: path }, WHOLE_TREE_CONFIG).text([
    'read-tree',
    commit,
  ]);
  return { repository, commit, index: readFileSync(path) };
}

function mirrorFolder(from: string, to: string): boolean {
  // The index may still list files below what is now a link, and a write through that would reach the original.
  const isRealFolder = existsSync(from) && lstatSync(from).isDirectory() && realpathSync.native(from) === from;
  if (isRealFolder) mkdirSync(to, { recursive: true });
  return isRealFolder;
}

function copyEntry(root: string, copy: string, path: string): void {
  const [from, to] = [join(root, path), join(copy, path)];
  const stats = lstatSync(from, { throwIfNoEntry: false });
  if (stats?.isFile() && isReadable(from)) copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  if (!stats?.isSymbolicLink()) return;
  // A link into the project must lead into the copy, or a write through it would reach the original.
  const target = resolve(dirname(from), readlinkSync(from));
  symlinkSync(isWithin(root, target) ? relative(dirname(from), target) || '.' : target, to);
}
