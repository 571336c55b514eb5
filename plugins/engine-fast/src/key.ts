import { type EngineHost, shellWord } from '@atris/core';
import { KEY_VARIABLE, readSettings } from './settings.ts';

// Local servers take placeholders such as "ollama". Masking those would garble ordinary text.
const SHORTEST_SECRET = 8;

export const HIDDEN_KEY = '[hidden key]';

export interface KeyGuard {
  hide(text: string): string;
  /** The same command, in a shell that has none of the variables that hold the key. */
  withoutKey(command: string): string;
}

export function guardKey({ config, env }: Pick<EngineHost, 'config' | 'env'>): KeyGuard {
  const named = config.apiKeyEnv ? [KEY_VARIABLE, config.apiKeyEnv] : [KEY_VARIABLE];
  const secrets = [readSettings(config, env).key, ...named.map((name) => env[name]?.trim())].filter(
    (value): value is string => value !== undefined && value.length >= SHORTEST_SECRET,
  );
  const holders = Object.keys(env).filter((name) => named.includes(name) || secrets.includes(env[name]?.trim() ?? ''));
  const removals = holders.map((name) => `-u ${shellWord(name)}`).join(' ');
  return {
    hide: (text) => secrets.reduce((masked, secret) => masked.replaceAll(secret, HIDDEN_KEY), text),
    // After a mere `unset`, the system would still show the key in the shell's starting environment.
    withoutKey: (command) => (removals ? `exec /usr/bin/env ${removals} /bin/sh -c ${shellWord(command)}` : command),
  };
}
