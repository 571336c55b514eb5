import { AtrisError } from '@atris/core';

const NO_PERMISSION = 'you lack the permission. Change that of the file or its folder';
const CAUSES: Readonly<Record<string, string>> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOTDIR: 'a file is where a folder is needed. Move that file away',
  EISDIR: 'a folder is where a file is needed. Move that folder away',
  EEXIST: 'another file or a link is in its place. Move that away',
  ELOOP: 'its links lead in a circle. Remove one of them',
};

/** The state of the user's files can fail any read or write, so it is explained here and not where each is made. */
export function asPathFault(error: unknown): AtrisError | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code = '', path, syscall } = error as NodeJS.ErrnoException;
  if (syscall === 'uv_cwd' && code === 'ENOENT')
    return new AtrisError('usage', 'The current folder has been removed; `cd` to one that exists.');
  const cause = CAUSES[code];
  return cause && path ? new AtrisError('usage', `Cannot use ${path}: ${cause}, and try again.`) : undefined;
}
