import { createHash } from 'node:crypto';
import { existsSync, fstatSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isatty } from 'node:tty';
import { AtrisError, type Environment } from '@atris/core';

export const SIZE_LIMIT_BYTES = 1024 * 1024;
const SESSION_LIFE_MS = 24 * 3_600_000;
const PROJECT_ROSTER = 'atris/ROSTER.md';

export type Layer = 'session' | 'project' | 'machine';

export interface Places {
  home: string;
  root: string;
  env: Environment;
}

export interface RosterFile {
  layer: Layer;
  path: string;
}

/** Nearest first. There is no session layer without a terminal or a name for the session. */
export function rosterFiles({ home, root, env }: Places): RosterFile[] {
  const session = env.ATRIS_ROSTER_SESSION || terminalName();
  const hashed = session && createHash('sha256').update(session).digest('hex').slice(0, 16);
  const own = join(root, PROJECT_ROSTER);
  const borrowed = join(mainCheckout(root), PROJECT_ROSTER);
  return [
    ...(hashed ? [{ layer: 'session' as const, path: join(home, 'sessions', `${hashed}.md`) }] : []),
    { layer: 'project', path: !existsSync(own) && existsSync(borrowed) ? borrowed : own },
    { layer: 'machine', path: join(home, 'ROSTER.md') },
  ];
}

/** `undefined` when there is no such file, or it is a session's and has gone a day unread. */
export function readRosterFile({ layer, path }: RosterFile): Buffer | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats || (layer === 'session' && Date.now() - stats.mtimeMs > SESSION_LIFE_MS)) return undefined;
  if (!stats.isFile()) throw new AtrisError('settings', `${path} is not a regular file; remove it.`);
  if (stats.size > SIZE_LIMIT_BYTES)
    throw new AtrisError('settings', `${path} is over the limit of 1 MB for a roster; shorten it.`);
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new AtrisError('settings', `${path} is not UTF-8 text; save it as that.`);
  return bytes;
}

/** The system reuses a closed terminal's number, so the time at which the device was made is part of the name. */
function terminalName(): string | undefined {
  const descriptor = [0, 1, 2].find((each) => isatty(each));
  if (descriptor === undefined) return undefined;
  const { rdev, ctimeMs } = fstatSync(descriptor);
  return `terminal ${rdev} ${ctimeMs}`;
}

/** In a linked worktree `.git` is a file, which names `<main>/.git/worktrees/<name>`. */
export function mainCheckout(root: string): string {
  const link = join(root, '.git');
  const gitDir =
    statSync(link, { throwIfNoEntry: false })?.isFile() && /^gitdir: (.*)/.exec(readFileSync(link, 'utf8'))?.[1];
  const worktrees = gitDir ? dirname(resolve(root, gitDir)) : '';
  return basename(worktrees) === 'worktrees' ? dirname(dirname(worktrees)) : root;
}
