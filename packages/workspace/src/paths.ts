import { accessSync, constants } from 'node:fs';
import { isAbsolute, relative } from 'node:path';

/** Where the check of a CMake project builds. Its own `build` may be tracked, or set up in another way. */
export const CMAKE_FOLDER = '.cmake-check';

// What installing and testing leave behind. A project with no .gitignore does not want them committed either.
export const LITTER: readonly string[] = [
  'node_modules',
  '.venv',
  '__pycache__/',
  '.pytest_cache/',
  '.mypy_cache/',
  '.ruff_cache/',
  '*.egg-info/',
  '.nyc_output/',
  '.gradle/',
  `${CMAKE_FOLDER}/`,
];

/** Whether `path` is `folder` or lies below it. Both are absolute, and links are not followed. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** The gitignore pattern that matches exactly this path, which is relative to the root. */
export function exactPattern(path: string): string {
  return `/${path.replace(/\/$/, '').replace(/[\\*?[\] ]/g, '\\$&')}`;
}

/** "a, b, c and 4 more". */
export function listPaths(paths: readonly string[], most = 10): string {
  const rest = paths.length - most;
  return paths.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** A file that another user made, as a container does, may not be. */
export function isReadable(path: string | Buffer): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
