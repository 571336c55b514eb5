import type { Environment, Login, LoginState, Machine } from '@atris/core';

interface AuthStatus {
  loggedIn?: boolean;
  authMethod?: string;
}

const SUBSCRIPTION_METHODS = ['claude.ai', 'oauth_token'];
const HOSTS_THAT_TAKE_A_LOGIN = ['api.anthropic.com', 'localhost', '127.0.0.1', '[::1]'];

export const login: Login = {
  keyVariables: ['ANTHROPIC_API_KEY'],
  check,
  fix: 'claude auth login',
};

async function check(machine: Machine): Promise<LoginState> {
  // Otherwise a repository's own `apiKeyHelper` would count as a credential.
  const { stdout } = await machine.run(['--setting-sources=user', 'auth', 'status']);
  const { loggedIn, authMethod = '' } = parseStatus(stdout);
  if (loggedIn === undefined) return 'unknown';
  if (!loggedIn) return 'none';
  return SUBSCRIPTION_METHODS.includes(authMethod) && !usesGateway(machine.env) ? 'login' : 'configured';
}

/** Withholding a gateway's credential would send it the user's login instead. */
function usesGateway({ ANTHROPIC_AUTH_TOKEN: token, ANTHROPIC_BASE_URL: url }: Environment): boolean {
  if (token) return true;
  return url !== undefined && URL.canParse(url) && !HOSTS_THAT_TAKE_A_LOGIN.includes(new URL(url).hostname);
}

function parseStatus(json: string): AuthStatus {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}
