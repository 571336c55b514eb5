import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Login } from '@atris/core';

export const login: Login = {
  // A provider's stored credentials outrank its variable, and any other provider may depend on its own variable.
  keyVariables: [],
  fix: 'opencode auth login',

  // `opencode auth list` reads the same file, and takes seconds to do it.
  async check({ env }) {
    const read = (base: string | undefined, fallback: string, name: string): Promise<string> =>
      readFile(join(base || join(env.HOME ?? '/', fallback), 'opencode', name), 'utf8').catch(() => '');
    const [stored, ...configs] = await Promise.all([
      read(env.XDG_DATA_HOME, '.local/share', 'auth.json'),
      ...['opencode.json', 'opencode.jsonc'].map((name) => read(env.XDG_CONFIG_HOME, '.config', name)),
    ]);
    const has = (type: string): boolean => new RegExp(`"type"\\s*:\\s*"${type}"`).test(stored);
    const hasKey = has('api') || configs.some((config) => /"apiKey"\s*:/.test(config));
    // With a subscription stored, what pays depends on the model. With no key, a free model may still work.
    return hasKey && !has('oauth') ? 'configured' : 'unknown';
  },
};
