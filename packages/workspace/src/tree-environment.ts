import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import type { Environment } from '@atris/core';
import { isWithin } from './paths.ts';
import type { Repository } from './repository.ts';

const SEARCH_PATHS = ['PATH', 'NODE_PATH', 'PYTHONPATH'];
// What `npm run`, `npx` and an activated virtual environment leave behind. All of it describes the caller's folder.
const CALLERS_PROJECT =
  /^(?:VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|INIT_CWD|OLDPWD|PNPM_SCRIPT_SRC_DIR|npm_config_local_prefix|npm_(?:package|lifecycle)_.*)$/;
// With this inherited, `node --test` runs no file and exits 0.
const TEST_RUNNER_STATE = 'NODE_TEST_CONTEXT';

/** The user's environment, turned so that nothing in it resolves to their checkout instead of `tree`. */
export function treeEnvironment(
  { root, git }: Repository,
  tree: string,
  pythonSources: readonly string[],
): Environment {
  const env = Object.fromEntries(
    Object.entries(git.env).filter(([name]) => !CALLERS_PROJECT.test(name) && name !== TEST_RUNNER_STATE),
  );
  const usersVenv = git.env.VIRTUAL_ENV;
  const turned = (path: string): string =>
    isAbsolute(path) && isWithin(root, path) ? join(tree, relative(root, path)) : path;
  const entries = (name: string): string[] =>
    (env[name] ?? '')
      .split(delimiter)
      .filter((entry) => entry && !(usersVenv && isWithin(usersVenv, entry)))
      .map(turned);

  // Ahead of site-packages, where an editable install of this project may point at the user's checkout.
  const isPython = ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => existsSync(join(tree, name)));
  const first: Record<string, string[]> = {
    PATH: [join(tree, '.venv/bin')],
    PYTHONPATH: [
      ...pythonSources.map(turned),
      ...(isPython ? [existsSync(join(tree, 'src')) ? join(tree, 'src') : tree] : []),
    ],
  };
  const last: Record<string, string[]> = { PATH: [join(tree, 'node_modules/.bin')] };
  for (const name of SEARCH_PATHS) {
    env[name] = [...(first[name] ?? []), ...entries(name), ...(last[name] ?? [])].join(delimiter) || undefined;
  }
  return env;
}
