import { causeOfError, type Login, type LoginState, type Machine } from '@atris/core';

export const login: Login = {
  // No key is withheld: that would move the user from the route that Google allows to the one that risks the account.
  keyVariables: [],
  check,
  fix: 'run agy once and sign in',
};

/** No command shows the login, but the menu needs one and spends nothing. */
async function check(machine: Machine): Promise<LoginState> {
  const { exitCode, stdout, stderr } = await machine.run(['models']);
  if (exitCode === 0) return machine.env.GEMINI_API_KEY ? 'unknown' : 'login';
  return causeOfError(stdout + stderr) === 'auth' ? 'none' : 'unknown';
}
