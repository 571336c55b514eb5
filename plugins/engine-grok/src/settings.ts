import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@atris/core';

const SYSTEM_FOLDER = '/etc/grok';
const MANAGED_FILES = ['managed_config.toml', 'requirements.toml'];
/** Grok adds such notes to the user's settings when it first starts. */
const OWN_NOTES = /^(?:\[marketplace\]|default_skills_installs_purged = .*|official_marketplace_auto_installed = .*)$/;

/** The user's `config.toml`, or nothing if there is none. */
export function userSettings(env: Environment): string {
  return inHome(env, ['config.toml']).map(textOf).join('');
}

/** The settings of the user and of the administrator, as text that changes only when one of them makes a change. */
export function allSettings(env: Environment): string {
  const managed = [...inHome(env, MANAGED_FILES), ...MANAGED_FILES.map((name) => join(SYSTEM_FOLDER, name))];
  return [userSettings(env), ...managed.map(textOf)]
    .flatMap((text) => text.split(/\r?\n/))
    .filter((line) => line && !OWN_NOTES.test(line))
    .join('\n');
}

/** Of the login and the settings. It goes by content, since Grok touches these files when it starts. */
export function setUpDigest(env: Environment): string {
  const named = [env.GROK_AUTH_PATH, env.GROK_CONFIG_PATH].flatMap((path) => path || []);
  const files = [...inHome(env, ['auth.json', 'trusted_folders.toml', 'sandbox.toml']), ...named];
  return createHash('sha256')
    .update(JSON.stringify([allSettings(env), files.map(textOf)]))
    .digest('hex');
}

function inHome(env: Environment, names: readonly string[]): string[] {
  const home = env.GROK_HOME ?? (env.HOME && join(env.HOME, '.grok'));
  return home ? names.map((name) => join(home, name)) : [];
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
