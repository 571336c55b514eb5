import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@atris/core';
import { Git } from './git.ts';

const GITLINK_MODE = '160000';

/** `blobs` maps each tracked path to its mode and object id. */
export function submodulePaths(blobs: ReadonlyMap<string, string>): string[] {
  return [...blobs.keys()].filter((path) => blobs.get(path)?.startsWith(GITLINK_MODE));
}

/** `git clean` never looks inside a submodule's folder. */
export function emptySubmodules(tree: string, paths: readonly string[]): void {
  for (const path of paths) {
    rmSync(join(tree, path), { recursive: true, force: true });
    mkdirSync(join(tree, path));
  }
}

/** The submodules that hold work, which a commit of the outer project would leave out. */
export async function alteredSubmodules(tree: string, paths: readonly string[], env: Environment): Promise<string[]> {
  const isAltered = async (dir: string): Promise<boolean> => {
    if (!existsSync(join(dir, '.git'))) return existsSync(dir) && readdirSync(dir).length > 0;
    const git = new Git(dir, env, ['core.fsmonitor=false']);
    const unpushed = await git.optional(['rev-list', '-1', 'HEAD', '--not', '--remotes', '--tags']);
    return (
      unpushed !== '' ||
      (await git.optional(['status', '--porcelain', '--untracked-files=normal', '--ignore-submodules=none'])) !== ''
    );
  };
  const altered = await Promise.all(paths.map((path) => isAltered(join(tree, path))));
  return paths.filter((_, index) => altered[index]);
}
