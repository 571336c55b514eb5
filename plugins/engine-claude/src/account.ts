import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '@atris/core';

interface State {
  oauthAccount?: { accountUuid?: string; organizationUuid?: string };
  primaryApiKey?: string;
}

export function configFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(env.HOME ?? homedir(), '.claude');
}

/**
 * Changes with the account, also where the login is in the macOS keychain.
 * It goes by the content of `.claude.json`, since Claude Code rewrites that file at each start.
 */
export function accountStamp(env: Environment): string {
  const { oauthAccount, primaryApiKey } = readState(env);
  const identity = [oauthAccount?.accountUuid, oauthAccount?.organizationUuid, primaryApiKey];
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex');
}

function readState(env: Environment): State {
  try {
    return (
      JSON.parse(readFileSync(join(env.CLAUDE_CONFIG_DIR || (env.HOME ?? homedir()), '.claude.json'), 'utf8')) ?? {}
    );
  } catch {
    return {};
  }
}
