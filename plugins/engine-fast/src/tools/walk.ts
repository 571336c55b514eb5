import { existsSync } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { MEGABYTE, readTextFile } from './files.ts';
import type { ToolContext } from './tool.ts';

// The user's own git settings, which are not read here, may be all that ignores a `.env`.
const ALWAYS_IGNORED = /^(?:\.git|node_modules|\.env(?:\.(?!example$|sample$|template$).+)?)$/;

export interface Entry {
  path: string;
  isFolder: boolean;
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

/** What lies under an authorized folder, in order, without what is ignored and links that lead out or nowhere. */
export async function* walk(start: string, depth: number, context: ToolContext): AsyncGenerator<Entry> {
  async function* visit(folder: string, levels: number, inherited: IgnoreFile[]): AsyncGenerator<Entry> {
    const ignoreFiles = [...inherited, ...(await ignoreFileIn(folder, context))];
    const children = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      if (folder === start) throw error;
      return [];
    });
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      context.host.signal.throwIfAborted();
      const path = join(folder, child.name);
      if (ALWAYS_IGNORED.test(child.name) || isIgnored(path, child.isDirectory(), ignoreFiles)) continue;
      if (child.isSymbolicLink()) {
        // A linked folder is not entered: it may form a loop, and its files are found under their own names.
        const target =
          (await context.host.authorize({ kind: 'read', path })) && (await stat(path).catch(() => false as const));
        if (target) yield { path, isFolder: target.isDirectory() };
        continue;
      }
      yield { path, isFolder: child.isDirectory() };
      if (child.isDirectory() && levels > 1) yield* visit(path, levels - 1, ignoreFiles);
    }
  }

  const above = await ignoreFilesAbove(start, context);
  // Naming an ignored folder is the way to look inside it.
  yield* visit(start, depth, isIgnored(start, true, above) ? [] : above);
}

async function ignoreFilesAbove(path: string, context: ToolContext): Promise<IgnoreFile[]> {
  if (/^(?:\.\.(?:\/|$)|$)/.test(relative(context.cwd, path))) return repositoryRules(context.cwd);
  const parent = dirname(path);
  return [...(await ignoreFilesAbove(parent, context)), ...(await ignoreFileIn(parent, context))];
}

/** What git applies to the work folder from outside it. The model is shown none of it, so it needs no leave. */
async function repositoryRules(cwd: string): Promise<IgnoreFile[]> {
  const paths: [folder: string, file: string][] = [];
  let top = cwd;
  while (!existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return [];
    top = dirname(top);
    paths.unshift([top, '.gitignore']);
  }
  paths.unshift([top, '.git/info/exclude']);
  const found: IgnoreFile[] = [];
  for (const [folder, file] of paths) {
    const path = join(folder, file);
    if ((await lstat(path).catch(() => undefined))?.isFile()) found.push(...(await readRules(folder, path)));
  }
  return isIgnored(cwd, true, found) ? [] : found;
}

async function ignoreFileIn(folder: string, { host }: ToolContext): Promise<IgnoreFile[]> {
  const path = join(folder, '.gitignore');
  return (await host.authorize({ kind: 'read', path })) ? readRules(folder, path) : [];
}

async function readRules(folder: string, path: string): Promise<IgnoreFile[]> {
  const bytes = await readTextFile(path, MEGABYTE).catch(() => undefined);
  return bytes
    ? [{ folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(bytes.toString()) }]
    : [];
}

/** The nearest file that has a say decides. */
function isIgnored(path: string, isFolder: boolean, ignoreFiles: readonly IgnoreFile[]): boolean {
  const verdicts = ignoreFiles
    .filter(({ folder }) => folder !== path)
    .map(({ folder, rules }) => rules.test(relative(folder, path) + (isFolder ? '/' : '')));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
