import { cpSync, existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { AtrisError } from '@atris/core';
import type { Secrets } from '@atris/store';
import { isWithin } from './paths.ts';

/**
 * Copies untracked files that the project needs, such as `.env`, from the user's checkout. One that is missing
 * there, or is tracked in `tree`, is skipped. Returns the paths that were copied.
 */
export function copyFromCheckout(root: string, tree: string, paths: readonly string[], secrets: Secrets): string[] {
  const wanted = paths.filter(
    (path) => existsSync(join(root, path)) && !lstatSync(join(tree, path), { throwIfNoEntry: false }),
  );
  for (const path of wanted) {
    const [from, to] = [join(root, path), join(tree, path)];
    // A cloned repository chooses both these paths and its links, so neither end may lead outside.
    const refuseOutside = (folder: string, end: string): true => {
      if (isWithin(realpathSync(folder), realpathSync(end))) return true;
      throw new AtrisError(
        'settings',
        `"copy" names ${path}, which leads outside the project; remove it from the settings.`,
      );
    };
    refuseOutside(tree, nearestExisting(dirname(to)));
    cpSync(from, to, { recursive: true, dereference: true, filter: (source) => refuseOutside(root, source) });
    if (basename(path).includes('.env') && statSync(to).isFile())
      secrets.learn(parseEnv(readFileSync(to, 'utf8')) as NodeJS.ProcessEnv);
  }
  return wanted;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
