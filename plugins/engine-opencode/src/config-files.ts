import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseUserConfig, type UserConfig } from './config.ts';

export interface Config {
  path: string;
  settings: UserConfig & { unreadable?: string };
}

/** Those that say something. `$schema` is left out, since opencode adds it by itself. */
export function readConfigs(paths: readonly string[]): Config[] {
  return paths
    .map((path) => ({ path, settings: settingsIn(path) }))
    .filter(({ settings }) => Object.keys(settings).length > 0);
}

/** The files that a config takes in with `{file:…}`, which is how people keep a key out of it. */
export function referencedFiles({ path, settings }: Config, home: string | undefined): string[] {
  const names = JSON.stringify(settings).match(/(?<=\{file:)[^}]+/g) ?? [];
  return names.map((name) => resolve(dirname(path), name.replace(/^~(?=\/)/, home ?? '')));
}

function settingsIn(path: string): Config['settings'] {
  let text: string | undefined;
  try {
    if (statSync(path).isFile()) text = readFileSync(path, 'utf8');
    const { $schema: _, ...settings } = parseUserConfig(text);
    return settings;
  } catch {
    return text === undefined ? {} : { unreadable: text };
  }
}
