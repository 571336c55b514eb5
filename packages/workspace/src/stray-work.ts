// An engine whose sandbox keeps it from the worktree falls back on a clone of its own, or on patch files.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { excluding, Git } from './git.ts';
import { isWithin, LITTER } from './paths.ts';
import type { Repository } from './repository.ts';
import { applyPatches, withScratchIndex } from './scratch-index.ts';

export const PATCH_FILE = /\.(?:patch|diff|mbox)$/;
const ABSOLUTE_PATH = /(?<![\w.:/-])\/(?:[\w.@+-]+\/)+[\w.@+-]*[\w]/g;
const DEEPEST = 3;
const MOST_ENTRIES = 2000;
const LARGEST_PATCH = 64 * 1024 * 1024;
// File systems round their times down.
const CLOCK_SLACK_MS = 50;

export interface StrayWork {
  tree: string;
  /** The clone, or the patches. */
  sources: string[];
}

export interface Trail {
  base: string;
  /** Files and folders to look at. */
  places: readonly string[];
  /** The engine's own words, which may name more. */
  report: string;
  /** Only what was made after this time can be the engine's. */
  since: number;
  /** Folders that are somebody else's. */
  except: readonly string[];
}

/** Each clone that descends from the base, and each folder's patches that apply to it. Nothing there is run. */
export async function findStrayWork(repository: Repository, trail: Trail): Promise<StrayWork[]> {
  const { clones, patches } = survey(trail);
  const found: StrayWork[] = [];
  for (const clone of clones) {
    const tree = await treeOfClone(repository, clone, trail.base);
    if (tree) found.push({ tree, sources: [clone] });
  }
  for (const folder of new Set(patches.map(dirname))) {
    const sources = patches.filter((path) => dirname(path) === folder).sort();
    const tree = await applyPatches(
      repository,
      trail.base,
      sources.map((path) => readFileSync(path)),
    );
    if (tree) found.push({ tree, sources });
  }
  return found;
}

function survey({ places, report, since, except }: Trail): { clones: string[]; patches: string[] } {
  const [clones, patches] = [new Set<string>(), new Set<string>()];
  let entries = 0;
  const visit = (path: string, depth: number): void => {
    const stats = lstatSync(path);
    const isNew = (stats.birthtimeMs || stats.mtimeMs) >= since - CLOCK_SLACK_MS;
    if (stats.uid !== process.getuid?.() || ++entries > MOST_ENTRIES) return;
    if (isNew && stats.isFile() && PATCH_FILE.test(path) && stats.size <= LARGEST_PATCH) patches.add(path);
    if (!stats.isDirectory() || !(isNew || places.includes(path)) || basename(path) === 'node_modules') return;
    if (existsSync(join(path, '.git'))) clones.add(path);
    else if (depth < DEEPEST) for (const name of readdirSync(path)) visit(join(path, name), depth + 1);
  };
  const named = [...new Set(report.match(ABSOLUTE_PATH))].slice(0, MOST_ENTRIES);
  for (const path of [...places, ...named]) {
    try {
      const real = realpathSync(path);
      if (places.includes(path) || !except.some((folder) => isWithin(folder, real))) visit(real, 0);
    } catch {
      // Most of what looks like a path in a report is none.
    }
  }
  return { clones: [...clones], patches: [...patches] };
}

/** Its files as they are, committed or not, read through the user's repository. */
async function treeOfClone(repository: Repository, clone: string, base: string): Promise<string | undefined> {
  const ownGit = new Git(clone, { ...repository.git.env, GIT_DIR: join(clone, '.git') });
  if (!(await ownGit.attempt(['merge-base', '--is-ancestor', base, 'HEAD'])).ok) return undefined;
  // A clone that was never checked out would read as the removal of every file.
  if (readdirSync(clone).length === 1) return undefined;
  return withScratchIndex(repository, { commit: base, folder: clone }, async (git) => {
    const input = await git.bytes([
      'ls-files',
      '-z',
      '--modified',
      '--others',
      '--exclude-standard',
      ...excluding(LITTER),
    ]);
    await git.text(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { input });
    return git.text(['write-tree']);
  });
}
