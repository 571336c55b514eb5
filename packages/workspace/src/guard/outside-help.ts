import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import type { ChangedFile } from '../change.ts';

const ABSOLUTE_PATH = /(?:(?<![\w./~*@+-])|(?<=file:\/\/))(~|\$HOME|\$\{HOME\})?(\/[\w.@+-][\w.@+/-]{0,1000})/g;
const RELATIVE_WORKTREE = /\.\.\/(?:\.atris\/worktrees\/|worktrees\/[^/\s]{1,200}\/tree\b)/;
// A program names the files that it writes, and the worker has probably run it.
const OUTPUT = /\.(?:log|pid|lock)$|^\/var\/log\//;

export function linksOutside({ path, after, addedLines }: ChangedFile): boolean {
  if (after?.mode !== '120000') return false;
  const target = addedLines.join('\n');
  // A name before `..` may itself be a link, so where that leads cannot be told from the text.
  const climbsLate = target
    .replace(/^(?:\.\.?\/+)+/, '')
    .split('/')
    .slice(1)
    .includes('..');
  const destination = posix.join(posix.dirname(path), target);
  return target.startsWith('/') || climbsLate || /^(?:\.\.|\.git)(?:\/|$)/.test(destination);
}

export function namesWorktree({ addedLines }: ChangedFile, workDir: string | null): boolean {
  // From a neighbouring worktree, the way there ends in the same three parts.
  const tail = /[^/]+\/tree\/[^/]+$/.exec(workDir ?? '')?.[0];
  const names = [workDir, tail && `../${tail}`].filter((name): name is string => Boolean(name));
  return addedLines.some((line) => RELATIVE_WORKTREE.test(line) || names.some((name) => line.includes(name)));
}

/** Returns a test for added lines that name, by an absolute path, a file written since that time. */
export function freshFileFinder(since: number): (file: ChangedFile) => boolean {
  const verdicts = new Map<string, boolean>();
  let roots: Set<string> | undefined;
  const isFresh = (path: string): boolean => {
    // Most of what looks like a path is a route or a pattern, and is ruled out here with no look at the disk.
    roots ??= new Set(readdirSync('/').filter((name) => !['dev', 'proc', 'sys'].includes(name)));
    const holdsFiles = roots.has(String(path.split('/')[1])) || path.startsWith('/dev/shm/');
    if (!holdsFiles || OUTPUT.test(path)) return false;
    // An import may leave out the extension.
    if (!verdicts.has(path))
      verdicts.set(
        path,
        ['', '.js', '.json'].some((end) => wasWritten(path + end, since)),
      );
    return verdicts.get(path) === true;
  };
  return ({ addedLines }) =>
    addedLines.some((line) =>
      [...line.matchAll(ABSOLUTE_PATH)].some(([, home, path]) =>
        isFresh(posix.normalize(`${home ? homedir() : ''}${path}`)),
      ),
    );
}

function wasWritten(path: string, since: number): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    // The time of the last status change, since `touch` can set the other one back.
    return stats?.isFile() === true && stats.ctimeMs >= since;
  } catch {
    return false;
  }
}
