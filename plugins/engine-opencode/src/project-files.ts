import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { projectFolders } from '@atris/core';

const PLUGIN_FOLDERS = ['.opencode/plugin', '.opencode/plugins'];
const CONFIG_FILES = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];
const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md'];

// The second choice is an escaped ASCII character, which could spell the key in disguise.
const NAMES_PLUGINS = /"plugins?"|\\u00[67]/;

/** The first folder or config file through which the repository would have opencode run its code. */
export function findPlugins(cwd: string, home: string | undefined): string | undefined {
  const folders = projectFolders(cwd, home);
  return (
    pathsIn(folders, PLUGIN_FOLDERS).find((path) => existsSync(path)) ??
    projectConfigFiles(cwd, home).find((path) => isFile(path) && NAMES_PLUGINS.test(readFileSync(path, 'utf8')))
  );
}

/** opencode stops looking for these when the project's config is off. A link out of the repository is left out. */
export function instructionFiles(cwd: string, home: string | undefined): string[] {
  const folders = projectFolders(cwd, home);
  const isInside = (path: string): boolean => realpathSync(path).startsWith(realpathSync(folders.at(-1) ?? cwd) + sep);
  const found = INSTRUCTION_FILES.map((name) => pathsIn(folders, [name]).filter(isFile).filter(isInside));
  return found.find((paths) => paths.length > 0) ?? [];
}

/** Where the repository may keep config, whether or not it does. */
export function projectConfigFiles(cwd: string, home: string | undefined): string[] {
  return pathsIn(projectFolders(cwd, home), CONFIG_FILES);
}

function pathsIn(folders: readonly string[], names: readonly string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name)));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
