import type { Login, LoginState, Machine } from '@atris/core';

export const login: Login = { keyVariables: ['CURSOR_API_KEY'], check, fix: 'cursor-agent login' };

/** The exit code is 0 either way. */
async function check(machine: Machine): Promise<LoginState> {
  const { stdout } = await machine.run(['status', '--format', 'json']);
  const answer = /"isAuthenticated"\s*:\s*(true|false)/.exec(stdout)?.[1];
  if (!answer) return 'unknown';
  return answer === 'true' ? 'login' : 'none';
}
