import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@atris/core';

export const SETTINGS_FILE = 'settings.json';

/** The folder that holds the user's `.gemini`. */
export function userHome(env: Environment): string | undefined {
  return env.GEMINI_CLI_HOME ?? env.HOME;
}

/** The text of a folder's settings without their comments, to be searched. */
export function readSettings(dir: string): string {
  try {
    return readFileSync(join(dir, SETTINGS_FILE), 'utf8').replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g, '$1');
  } catch {
    return '';
  }
}

export function selectedMethod(settings: string): string | undefined {
  return /"selectedType"\s*:\s*"([^"]+)"/.exec(settings)?.[1];
}
