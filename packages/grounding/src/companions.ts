import { join } from 'node:path';
import type { Repository } from '@atris/workspace';
import { readText } from './files/read.ts';
import { isSkippedPath, isSkippedText } from './files/skipped.ts';
import { tally } from './text/terms.ts';

const RECENT_COMMITS = 300;
/** A larger commit is a reformat, a rename or an import, and ties its files to nothing. */
const LARGEST_COMMIT = 20;
const LEAST_TIMES = 2;
/** Of the commits to a file, the share that a companion must be in. */
const LEAST_SHARE = 0.3;
const MOST_COMPANIONS = 8;

export interface Companion {
  path: string;
  changesWith: string;
  /** How many recent commits changed both. */
  times: number;
}

const histories = new WeakMap<Repository, Promise<string[][]>>();

/** The files that recent commits changed together with these, most often first. Paths are from the root. */
export async function companionsOf(repository: Repository, paths: readonly string[]): Promise<Companion[]> {
  if (paths.length === 0) return [];
  const history = histories.get(repository) ?? recentCommits(repository);
  histories.set(repository, history);
  const commits = await history;

  const given = new Set(paths);
  const best = new Map<string, Companion>();
  for (const changesWith of given) {
    const own = commits.filter((files) => files.includes(changesWith));
    for (const [path, times] of tally(own.flat())) {
      if (given.has(path) || times < Math.max(LEAST_TIMES, own.length * LEAST_SHARE)) continue;
      if (times > (best.get(path)?.times ?? 0)) best.set(path, { path, changesWith, times });
    }
  }
  return [...best.values()]
    .filter(({ path }) => isWorthReading(repository.root, path))
    .sort((a, b) => b.times - a.times || (a.path < b.path ? -1 : 1))
    .slice(0, MOST_COMPANIONS);
}

/** The files of each commit. */
async function recentCommits({ git }: Repository): Promise<string[][]> {
  const options = ['--no-merges', '--no-renames', '--no-show-signature', '--name-only', '-z'];
  // No path starts with a slash, so one marks the start of a commit.
  const log = await git.optional([
    'log',
    `--max-count=${RECENT_COMMITS}`,
    '--format=tformat:/',
    ...options,
    'HEAD',
    '--',
  ]);
  return (log ?? '')
    .split(/(?<=^|\0)\/\0\n?/)
    .map((commit) => commit.split('\0').filter(Boolean))
    .filter((files) => files.length <= LARGEST_COMMIT);
}

function isWorthReading(root: string, path: string): boolean {
  const text = isSkippedPath(path) ? undefined : readText(join(root, path));
  return text !== undefined && !isSkippedText(text);
}
