import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { AtrisError, isAtrisError, messageOf } from '@atris/core';
import { isWithin } from '@atris/workspace';

const LIMIT_BYTES = 1024 * 1024;
const MARKDOWN = /\.(?:md|markdown)$/i;

export type CustomKind = 'commands' | 'agents' | 'rules';

export interface CustomPlaces {
  /** atris's own folder, `~/.atris` by default. */
  home: string;
  userHome: string;
  /** The project's. */
  root: string;
}

export interface Folder {
  path: string;
  /** Set for a project's folder: the root, which its links may not leave. */
  project?: string;
}

export interface FoundFile {
  /** `git/commit.md` is `git:commit`. */
  name: string;
  path: string;
  folder: Folder;
  /** Throws when it cannot or may not be read. */
  read(): string;
}

/** In the order in which later ones win. */
export function findFiles({ home, userHome, root }: CustomPlaces, kind: CustomKind): FoundFile[] {
  const folders: Folder[] = [
    { path: join(userHome, '.claude', kind) },
    { path: join(home, kind) },
    { path: join(root, '.claude', kind), project: root },
    { path: join(root, 'atris', kind), project: root },
  ];
  // Shared, so that links cannot loop, and a project that is the home folder is read once, as the user's.
  const visited = new Set<string>();
  return folders.flatMap((folder) => (existsSync(folder.path) ? walk(folder, folder.path, visited) : []));
}

function walk(folder: Folder, path: string, visited: Set<string>): FoundFile[] {
  const name = relative(folder.path, path).replace(MARKDOWN, '').replaceAll('/', ':');
  const found = (read: () => string): FoundFile[] => [{ name, path, folder, read }];
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return MARKDOWN.test(path) ? found(() => readText(folder, path)) : [];
    const real = realpathSync(path);
    if (visited.has(real)) return [];
    refuseEscape(folder, path, real);
    visited.add(real);
    return readdirSync(path)
      .filter((entry) => !entry.startsWith('.') && entry !== 'node_modules')
      .sort()
      .flatMap((entry) => walk(folder, join(path, entry), visited));
  } catch (error) {
    return found(() => {
      throw unreadable(path, error);
    });
  }
}

/** Any other Markdown file that a project brings, under the same limits. */
export function readProjectMarkdown(root: string, path: string): string {
  return readText({ path: root, project: root }, path);
}

function readText(folder: Folder, path: string): string {
  try {
    const real = realpathSync(path);
    refuseEscape(folder, path, real);
    // The checkout also holds the user's own files, such as `.env`, which did not come with the clone.
    if (folder.project && !MARKDOWN.test(real))
      throw new AtrisError('settings', `${path} links to a file that is not Markdown; remove the link.`);
    const stats = statSync(real);
    if (!stats.isFile()) throw new AtrisError('settings', `${path} is not a regular file; remove it.`);
    if (stats.size > LIMIT_BYTES) throw new AtrisError('settings', `${path} is over the limit of 1 MB; shorten it.`);
    const text = new TextDecoder().decode(readFileSync(real));
    if (text.includes('\0')) throw new AtrisError('settings', `${path} is not UTF-8 text; save it as UTF-8.`);
    return text;
  } catch (error) {
    throw unreadable(path, error);
  }
}

function refuseEscape({ project }: Folder, path: string, real: string): void {
  if (!project || isWithin(realpathSync(project), real)) return;
  const way = 'copy what it links to into the project, or move the link to your own ~/.atris folder';
  throw new AtrisError('settings', `${path} leads outside the project through a link, so it is not read; ${way}.`);
}

function unreadable(path: string, cause: unknown): AtrisError {
  if (isAtrisError(cause)) return cause;
  return new AtrisError('settings', `Cannot read ${path} (${messageOf(cause)}); repair or remove it.`, { cause });
}
