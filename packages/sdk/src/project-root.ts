import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The checkout around `cwd`; outside git, the nearest folder that `atris init` prepared; else `cwd`. */
export function findProjectRoot(cwd: string): string {
  return nearestWith(cwd, '.git') ?? nearestWith(cwd, 'atris/TODO.md') ?? cwd;
}

function nearestWith(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return dirname(folder) === folder ? undefined : nearestWith(dirname(folder), name);
}
