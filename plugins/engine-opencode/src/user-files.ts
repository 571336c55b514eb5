import { join } from 'node:path';
import type { Environment } from '@atris/core';

export function authFile(env: Environment): string {
  return join(env.XDG_DATA_HOME || join(env.HOME ?? '/', '.local/share'), 'opencode', 'auth.json');
}

/** Where the user may keep config, whether or not they do. */
export function configFiles(env: Environment): string[] {
  const home = env.HOME ?? '/';
  const main = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
  const folders = [main, join(home, '.opencode'), ...(env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : [])];
  return [
    join(main, 'config.json'),
    ...folders.flatMap((folder) => [join(folder, 'opencode.json'), join(folder, 'opencode.jsonc')]),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
  ];
}
