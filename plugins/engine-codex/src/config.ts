import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from '@atris/core';

/** The `model_provider` that the user's config.toml selects. No free command of Codex's prints it. */
export function selectedProvider(env: Environment): string {
  const path = join(codexHome(env), 'config.toml');
  const [topLevel = ''] = existsSync(path) ? readFileSync(path, 'utf8').split(/^\s*\[[\w"'.[-].*\]\s*(?:#.*)?$/m) : [];
  return /^\s*model_provider\s*=\s*["'](.+?)["']/m.exec(topLevel)?.[1] ?? 'openai';
}

/** The work folder and those above it that hold a `.codex` other than the user's own. */
export function foldersWithProjectConfig(cwd: string, env: Environment): string[] {
  const own = canonical(codexHome(env));
  // Compared by its place and not its target, so that a repository cannot pass for the user's with a link.
  const holdsConfig = (folder: string): boolean => existsSync(join(folder, '.codex')) && join(folder, '.codex') !== own;
  return withParents(canonical(cwd)).filter(holdsConfig);
}

/** A file of the user's with rules for commands. Rules are programs, so what they allow cannot be read off. */
export function fileWithRules(env: Environment): string | undefined {
  const folder = join(codexHome(env), 'rules');
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.rules')) : [];
  return files.map((name) => join(folder, name)).find((path) => /^\s*[^\s#]/m.test(readFileSync(path, 'utf8')));
}

export function codexHome(env: Environment): string {
  return env.CODEX_HOME || join(env.HOME ?? homedir(), '.codex');
}

function canonical(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

function withParents(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [...withParents(parent), folder];
}
