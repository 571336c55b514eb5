import { readFile } from 'node:fs/promises';
import type { Login } from '@atris/core';
import { authFile, configFiles } from './user-files.ts';

export const login: Login = {
  // A provider's stored credentials outrank its variable, and any other provider may depend on its own variable.
  keyVariables: [],
  fix: 'opencode auth login',

  // `opencode auth list` reads the same file, and takes seconds to do it.
  async check({ env }) {
    const read = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');
    const [stored, ...configs] = await Promise.all([read(authFile(env)), ...configFiles(env).map(read)]);
    const has = (type: string): boolean => new RegExp(`"type"\\s*:\\s*"${type}"`).test(stored);
    const hasKey = has('api') || configs.some((config) => /"apiKey"\s*:/.test(config));
    // With a subscription stored, what pays depends on the model. With no key, a free model may still work.
    return hasKey && !has('oauth') ? 'configured' : 'unknown';
  },
};
