import { type Dirent, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { projectFolders } from '@atris/core';
import { literal, type Rule } from './patterns.ts';

// Too large to search for links, and no place for a build's edits.
const CLOSED_FOLDERS = ['.git', 'node_modules'];

/** opencode judges a path as it is written, so a link would lead an edit out of the work folder. */
export function editRules(cwd: string): Rule[] {
  const top = projectFolders(cwd, undefined).at(-1) ?? cwd;
  // Paths are matched from the root of the repository, or of the disk.
  const pattern = (path: string): string => literal(relative(top, path));
  const closed = [...CLOSED_FOLDERS.flatMap((name) => [name, `*/${name}`]), ...linksIn(cwd).map(pattern)];
  return [
    ['*', 'deny'],
    [join(pattern(cwd), '*'), 'allow'],
    ['../*', 'deny'],
    ...closed.flatMap((path): Rule[] => [
      [path, 'deny'],
      [`${path}/*`, 'deny'],
    ]),
  ];
}

function linksIn(dir: string): string[] {
  return entriesOf(dir).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (CLOSED_FOLDERS.includes(entry.name)) return [];
    if (entry.isSymbolicLink()) return [path];
    return entry.isDirectory() ? linksIn(path) : [];
  });
}

function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch {
    return [];
  }
}
