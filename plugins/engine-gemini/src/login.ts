import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment, Login } from '@atris/core';
import { readSettings, selectedMethod, userHome } from './settings.ts';

export const GOOGLE_ACCOUNT = 'oauth-personal';
export const ACCOUNT_FILE = 'oauth_creds.json';

// The CLI has no command for this, so its files are read. Stored credentials count only if its settings select them.
export const login: Login = {
  keyVariables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  fix: 'Run gemini and sign in, or set GEMINI_API_KEY',

  async check({ env }) {
    const home = userHome(env);
    if (!home) return 'unknown';
    const dir = join(home, '.gemini');
    const method = selectedMethod(readSettings(dir)) ?? methodFrom(env);
    if (method === undefined) return existsSync(join(dir, '.env')) ? 'unknown' : 'none';
    if (method !== GOOGLE_ACCOUNT) return 'configured';
    if (existsSync(join(dir, ACCOUNT_FILE))) return 'login';
    return env.GEMINI_FORCE_ENCRYPTED_FILE_STORAGE === 'true' ? 'unknown' : 'none';
  },
};

export function methodFrom(env: Environment): string | undefined {
  if (env.GOOGLE_GENAI_USE_GCA === 'true') return GOOGLE_ACCOUNT;
  if (env.GOOGLE_GENAI_USE_VERTEXAI === 'true') return 'vertex-ai';
  if (env.GOOGLE_GEMINI_BASE_URL) return 'gateway';
  return env.CLOUD_SHELL === 'true' || env.GEMINI_CLI_USE_COMPUTE_ADC === 'true' ? 'compute' : undefined;
}
