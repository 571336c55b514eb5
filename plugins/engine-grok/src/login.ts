import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment, Login } from '@atris/core';

export const login: Login = {
  // A stored session outranks these, but Grok falls back on them unasked when the session lapses.
  keyVariables: ['XAI_API_KEY', 'GROK_CODE_XAI_API_KEY'],
  fix: 'grok login',

  async check(machine) {
    if (await hasModelWithOwnKey(machine.env)) return 'configured';
    // The exit code is 0 either way.
    const { stdout } = await machine.run(['models']);
    if (/^You are logged in/m.test(stdout)) return 'login';
    if (/^You are not authenticated/m.test(stdout)) return 'none';
    return /^You are (?:using|authenticated)/m.test(stdout) ? 'configured' : 'unknown';
  },
};

/** Such a key outranks the session, and may come from one of the variables that a login would have withheld. */
async function hasModelWithOwnKey(env: Environment): Promise<boolean> {
  const home = env.GROK_HOME ?? (env.HOME && join(env.HOME, '.grok'));
  if (!home) return false;
  const config = await readFile(join(home, 'config.toml'), 'utf8').catch(() => '');
  return /^[^#\n]*\b(?:api_key|env_key)\s*=/m.test(config);
}
