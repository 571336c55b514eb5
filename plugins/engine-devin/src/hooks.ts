import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type EngineRequest, projectFolders, type RunContext } from '@atris/core';

const HOOKS_FILE = '.devin/hooks.v1.json';
// Devin imports Claude Code's settings too.
const SETTINGS_FILES = [
  '.devin/config.json',
  '.devin/config.local.json',
  '.claude/settings.json',
  '.claude/settings.local.json',
];

/** Devin runs a repository's hooks even in an untrusted workspace, and no flag turns them off. */
export function refuseHooks({ access, cwd }: EngineRequest, { env }: RunContext): void {
  const hooks = access.mode !== 'unrestricted' && findHooks(projectFolders(cwd, env.HOME));
  if (hooks) throw new Error(`Devin would run the hooks in ${hooks}. Use another engine, or build with --yolo.`);
}

function findHooks(folders: readonly string[]): string | undefined {
  return [HOOKS_FILE, ...SETTINGS_FILES].find((name) =>
    folders.some((folder) => {
      const path = join(folder, name);
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
      // JSON can spell the key with escapes.
      return name === HOOKS_FILE || /"hooks"|\\u00[67]/.test(readFileSync(path, 'utf8'));
    }),
  );
}
