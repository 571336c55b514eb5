import type { Login, LoginState, Machine } from '@atris/core';
import { selectedProvider } from './config.ts';

export const login: Login = {
  // OPENAI_API_KEY does not override a login. Codex reads it only as some provider's `env_key`.
  keyVariables: ['CODEX_API_KEY'],
  check,
  fix: 'codex login',
};

async function check(machine: Machine): Promise<LoginState> {
  // `login status` knows nothing of other providers, whose keys must reach them whatever login is stored.
  if (selectedProvider(machine.env) !== 'openai') return 'configured';
  const { exitCode, stdout, stderr } = await machine.run(['login', 'status']);
  const report = stdout + stderr;
  if (exitCode === 0) return /logged in using chatgpt/i.test(report) ? 'login' : 'configured';
  return /not logged in/i.test(report) ? 'none' : 'unknown';
}
