import { join } from 'node:path';
import { Git } from './git.ts';
import { fromRawPath } from './raw-paths.ts';
import type { Repository } from './repository.ts';

// Git takes a larger file for binary, which keeps its text out of memory.
const LARGEST_TEXT = '5m';

export interface Blob {
  mode: string;
  id: string;
}

export interface ChangedFile {
  path: string;
  /** The same with one character for each byte, since a name need not be UTF-8. */
  rawPath: string;
  before: Blob | null;
  after: Blob | null;
  /** Counts of lines. `null` for a binary file. */
  added: number | null;
  removed: number | null;
  /** For a link, its target. */
  addedLines: string[];
}

/** Puts a blob or a text at a path. With `null`, it removes the file. */
export interface Edit {
  rawPath: string;
  to: Blob | { mode: string; text: string } | null;
}

/** A renamed file is one removed and one added. */
export async function readChange(repository: Repository, from: string, to: string): Promise<ChangedFile[]> {
  const formats = ['--raw', '--numstat', '--patch', '--unified=0', '--full-index', '--no-renames'];
  const args = ['-c', `core.bigFileThreshold=${LARGEST_TEXT}`, 'diff-tree', '-r', '-z', ...formats, from, to];
  const output = await withoutAttributes(repository).bytes(args);
  // Two fields for each file, then one for each, then an empty one, then the patch.
  const patchStart = output.indexOf('\0\0');
  if (patchStart === -1) return [];
  const fields = output.toString('latin1', 0, patchStart).split('\0');
  const count = fields.length / 3;
  const lines = addedLinesByBlobs(output.toString('utf8', patchStart + 2));
  return Array.from({ length: count }, (_, index) => {
    const [oldMode, newMode, oldId, newId] = String(fields[2 * index])
      .slice(1)
      .split(' ');
    const rawPath = String(fields[2 * index + 1]);
    const [added, removed] = String(fields[2 * count + index]).split('\t', 2);
    const noBlob = '0'.repeat(String(newId).length);
    return {
      path: fromRawPath(rawPath),
      rawPath,
      before: blobOf(oldMode, oldId),
      after: blobOf(newMode, newId),
      added: added === '-' ? null : Number(added),
      removed: removed === '-' ? null : Number(removed),
      // A file that became a link, or the reverse, is shown as removed and added.
      addedLines: lines.get(`${oldId}..${newId}`) ?? lines.get(`${noBlob}..${newId}`) ?? [],
    };
  });
}

/** Away from the work tree and its index, no `.gitattributes` can make a text file pass for binary. */
export function withoutAttributes({ gitDir, git }: Repository): Git {
  return new Git(gitDir, { ...git.env, GIT_DIR: gitDir, GIT_INDEX_FILE: join(gitDir, 'no-index') });
}

export function editsOf(files: readonly ChangedFile[]): Edit[] {
  return files.map(({ rawPath, after }) => ({ rawPath, to: after }));
}

function blobOf(mode = '', id = ''): Blob | null {
  return Number(mode) === 0 ? null : { mode, id };
}

function addedLinesByBlobs(patch: string): Map<string, string[]> {
  const byBlobs = new Map<string, string[]>();
  let lines: string[] = [];
  let inHunk = false;
  for (const line of patch.split('\n')) {
    if (line.startsWith('index ')) {
      [lines, inHunk] = [[], false];
      byBlobs.set(String(line.split(' ')[1]), lines);
    } else if (line.startsWith('@@')) inHunk = true;
    else if (inHunk && line.startsWith('+')) lines.push(line.slice(1).replace(/\r$/, ''));
  }
  return byBlobs;
}
