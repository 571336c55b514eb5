import type { Login, LoginState, Machine } from '@atris/core';

export const login: Login = { keyVariables: ['WINDSURF_API_KEY'], check, fix: 'devin auth login' };

/** The exit code is 0 either way. */
async function check(machine: Machine): Promise<LoginState> {
  const { stdout, stderr } = await machine.run(['auth', 'status']);
  if (/not logged in/i.test(stdout + stderr)) return 'none';
  return /logged in/i.test(stdout + stderr) ? 'login' : 'unknown';
}
