import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AtrisError, messageOf } from '@atris/core';
import { makePrivateFolder } from '@atris/store';
import { CodeIndex } from './code-index.ts';

/** Raise it with any change to what is stored, terms included. Each format has its own file. */
const FORMAT = 4;
const ATTEMPTS = 3;
const DAMAGE =
  /malformed|not a database|corrupt|no such (?:table|column)|already exists|file format|vtable constructor|disk I\/O|newer atris|JSON/i;

/** The index of the repository that `root` is a checkout of, or else of that folder. */
export function indexPath(home: string, root: string): string {
  const name = createHash('sha256').update(repositoryOf(root)).digest('hex').slice(0, 16);
  return join(makePrivateFolder(join(home, 'indexes')), `${name}-${FORMAT}.db`);
}

/** An index holds nothing that cannot be made again, so a damaged one is thrown away and the work starts over. */
export async function withIndex<Result>(
  path: string,
  root: string,
  work: (index: CodeIndex) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    let index: CodeIndex | undefined;
    let opened = inodeOf(path);
    try {
      index = new CodeIndex(path, root);
      opened ??= inodeOf(path);
      return await work(index);
    } catch (error) {
      if (attempt === ATTEMPTS || !isDamage(error)) throw error;
      // Another process may have met the same damage and started a new file already.
      if (inodeOf(path) === opened) for (const end of ['-wal', '-shm', '']) rmSync(path + end, { force: true });
    } finally {
      index?.close();
    }
  }
}

/** A failure of git can have the same words, about its own index or in a path. */
function isDamage(error: unknown): boolean {
  return !(error instanceof AtrisError && error.code !== 'settings') && DAMAGE.test(messageOf(error));
}

function inodeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ino;
}

/** Read from git's files, since asking git would cost every query a second process. */
function repositoryOf(root: string): string {
  const dotGit = join(root, '.git');
  try {
    const own = resolve(root, readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim());
    return realpathSync(resolve(own, readFileSync(join(own, 'commondir'), 'utf8').trim()));
  } catch {
    // Not a linked worktree.
    return dotGit;
  }
}
