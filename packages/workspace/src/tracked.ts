import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import type { Environment } from '@atris/core';
import { PLAIN_ENV, withoutRepositoryVariables } from './git.ts';
import { isWithin } from './paths.ts';

/**
 * Those of these absolute paths at or below which git tracks something. If git cannot tell, all of them.
 * It is synchronous because the list of engines is, and execa's first call would cost more than git does.
 */
export function trackedAmong(root: string, paths: readonly string[], env: Environment): string[] {
  const inside = paths.filter((path) => isWithin(root, path));
  if (inside.length === 0) return [];
  // A file system that ignores case finds `Node_Modules` too.
  const patterns = inside.map((path) => `:(icase,literal)${relative(root, path) || '.'}`);
  const args = ['-c', 'core.fsmonitor=false', 'ls-files', '-z', '--', ...patterns];
  const { status, stdout } = spawnSync('git', args, {
    cwd: root,
    env: { ...withoutRepositoryVariables(env), ...PLAIN_ENV },
    encoding: 'utf8',
  });
  if (status !== 0) return inside;
  const files = stdout
    .split('\0')
    .filter(Boolean)
    .map((file) => `${root}/${file}`.toLowerCase());
  return inside.filter((path) => files.some((file) => isWithin(path.toLowerCase(), file)));
}
