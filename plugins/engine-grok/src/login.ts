import type { Environment, Login } from '@atris/core';
import { userSettings } from './settings.ts';

export const login: Login = {
  // A stored session outranks these, but Grok falls back on them unasked when the session lapses.
  keyVariables: ['XAI_API_KEY', 'GROK_CODE_XAI_API_KEY'],
  fix: 'grok login',

  async check(machine) {
    if (hasModelWithOwnKey(machine.env)) return 'configured';
    // The exit code is 0 either way.
    const { stdout } = await machine.run(['models']);
    if (/^You are logged in/m.test(stdout)) return 'login';
    if (/^You are not authenticated/m.test(stdout)) return 'none';
    return /^You are (?:using|authenticated)/m.test(stdout) ? 'configured' : 'unknown';
  },
};

/** Such a key outranks the session, and may come from one of the variables that a login would have withheld. */
function hasModelWithOwnKey(env: Environment): boolean {
  return /^[^#\n]*\b(?:api_key|env_key)\s*=/m.test(userSettings(env));
}
