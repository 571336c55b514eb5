import { constants } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const MEGABYTE = 1024 * 1024;
const { O_CREAT, O_NONBLOCK, O_RDONLY, O_TRUNC, O_WRONLY } = constants;

/** The bytes of a regular text file. O_NONBLOCK covers a FIFO that takes the file's place after the check. */
export async function readTextFile(path: string, limit = 16 * MEGABYTE): Promise<Buffer> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Error('That is a folder. Use list.');
  if (!stats.isFile()) throw new Error('That is not a regular file.');
  if (stats.size > limit) throw new Error(`That file is larger than ${limit / MEGABYTE} MB.`);
  const bytes = await readFile(path, { flag: O_RDONLY | O_NONBLOCK });
  if (bytes.includes(0)) throw new Error('That is a binary file.');
  return bytes;
}

export async function writeTextFile(path: string, text: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (stats && !stats.isFile()) throw new Error('That is not a regular file.');
  // pnpm, for one, links installed files to a store that all projects share.
  if (stats && stats.nlink > 1)
    throw new Error('That file has other hard links, which may be outside the work folder.');
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { flag: O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK });
}

/** Without the BOM and the line endings. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
