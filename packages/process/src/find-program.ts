import { delimiter, isAbsolute } from 'node:path';
import which from 'which';

/** The program's absolute path. Relative PATH entries are skipped: they would find a file in a cloned repository. */
export function findProgram(name: string, env: Readonly<Record<string, string | undefined>>): string | null {
  const folders = (env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return which.sync(name, { nothrow: true, path: folders.join(delimiter) || '/usr/bin' });
}
