import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The work folder and those above it, up to the repository's root. The home folder is the user's, so it is left out. */
export function projectFolders(dir: string, home: string | undefined): string[] {
  if (dir === home) return [];
  const isTop = existsSync(join(dir, '.git')) || dirname(dir) === dir;
  return isTop ? [dir] : [dir, ...projectFolders(dirname(dir), home)];
}
