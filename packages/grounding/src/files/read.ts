import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { LARGEST_FILE_BYTES } from './skipped.ts';

/** `undefined` when it cannot be read, or has become a link, a pipe or too large since it was listed. */
export function readText(path: string): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    return stats.isFile() && stats.size <= LARGEST_FILE_BYTES ? readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
