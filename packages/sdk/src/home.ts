import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '@atris/core';

export function userHomeOf(env: Environment): string {
  return env.HOME || homedir();
}

export function expandHome(path: string, userHome: string): string {
  return path.replace(/^~(?=\/|$)/, () => userHome);
}

/** The folder of the machine settings and of every record. */
export function atrisHome(env: Environment): string {
  return resolve(expandHome(env.ATRIS_HOME || '~/.atris', userHomeOf(env)));
}

export function pluginsFolder(env: Environment): string {
  return join(atrisHome(env), 'plugins');
}
