import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { AtrisError, diskFault, messageOf } from '@atris/core';

// SQLite's primary result codes. An extended code has one of them in its low byte.
const [BUSY, READONLY, IOERR, CORRUPT, FULL, CANTOPEN, NOTADB] = [5, 8, 10, 11, 13, 14, 26];
// The binding's `all` reports a failed step by SQLite's words alone.
const CODE_OF_MESSAGE = new Map([
  ['database is locked', BUSY],
  ['attempt to write a readonly database', READONLY],
  ['disk I/O error', IOERR],
  ['database disk image is malformed', CORRUPT],
  ['database or disk is full', FULL],
  ['unable to open database file', CANTOPEN],
  ['file is not a database', NOTADB],
]);

export function isBusy(error: unknown): boolean {
  return resultCodeOf(error) === BUSY;
}

/** Names the cause and the way out where the file or its disk is at fault. Any other error is returned as it is. */
export function explainFault(path: string, cause: unknown): unknown {
  const what = `${path}: ${messageOf(cause)}`;
  const explained = (code: 'settings' | 'failed', message: string): AtrisError =>
    new AtrisError(code, message, { cause });
  switch (resultCodeOf(cause)) {
    case BUSY:
      return explained('failed', `${what}. Another process holds it; if that is a suspended atris, resume or end it.`);
    case CORRUPT:
    case NOTADB:
      return explained(
        'settings',
        `${path} is damaged (${messageOf(cause)}). Move it aside, and atris starts a new one; branches, worktrees and run folders are not in it.`,
      );
    case FULL:
      return diskFault('ENOSPC', what);
    // Either a full or a read-only disk can show as any of these, by which of its three files SQLite tried first.
    case READONLY:
    case IOERR:
    case CANTOPEN:
      return (
        diskFault(obstacleAt(path), what) ??
        explained(
          'settings',
          `Cannot use ${what}. Make it a writable file on a local disk, or set ATRIS_HOME to another folder.`,
        )
      );
    default:
      return cause;
  }
}

function resultCodeOf(error: unknown): number | undefined {
  const code = (error as { errcode?: unknown } | null)?.errcode;
  return typeof code === 'number' ? code & 0xff : CODE_OF_MESSAGE.get(messageOf(error));
}

function obstacleAt(path: string): string | undefined {
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return statfsSync(dirname(path)).bavail === 0 ? 'ENOSPC' : undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}
