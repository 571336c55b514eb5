import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Login } from '@atris/core';

export const login: Login = {
  // A provider's stored credentials outrank its variable, and any other provider may depend on its own variable.
  keyVariables: [],
  fix: 'opencode auth login',

  // `opencode auth list` reads the same file, and takes seconds to do it.
  async check({ env }) {
    const dataHome = env.XDG_DATA_HOME || (env.HOME && join(env.HOME, '.local', 'share'));
    if (!dataHome) return 'unknown';
    const stored = await readFile(join(dataHome, 'opencode', 'auth.json'), 'utf8').catch(() => '');
    const has = (type: string): boolean => new RegExp(`"type"\\s*:\\s*"${type}"`).test(stored);
    // With a subscription stored, what pays depends on the model. With nothing stored, a key in the config or a
    // free model may still work.
    return has('api') && !has('oauth') ? 'configured' : 'unknown';
  },
};
