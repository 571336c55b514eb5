import type { Login } from '@atris/core';

export const login: Login = {
  // A provider's stored credentials outrank its variable, and any other provider may depend on its own variable.
  keyVariables: [],
  fix: 'opencode auth login',

  async check(machine) {
    const { stdout } = await machine.run(['auth', 'list']);
    // An empty list proves nothing: it leaves out keys set in the config, and the free models need none.
    return /\b[1-9]\d* (?:credential|environment variable)/.test(stdout) ? 'configured' : 'unknown';
  },
};
