import { createHash } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makePrivateFolder } from '@atris/store/private-files';

// macOS allows 103 bytes, and cuts a longer path short without a word.
const LONGEST_FOLDER = 80;

export interface HostAddress {
  program: string;
  socket: string;
  /** For the files of this host's agents. */
  scratchDir: string;
}

/** Each build of atris has a host of its own, so an upgrade never talks to old code. */
export function hostAddress(home: string): HostAddress {
  const program = fileURLToPath(new URL('./warm-host.js', import.meta.url));
  const build = digest([stampOf(program), process.execPath]).slice(0, 12);
  return { program, socket: join(socketFolder(home), `${build}.sock`), scratchDir: join(home, 'warm', build) };
}

/** The sockets of every build, live or not. */
export function allSockets(home: string): string[] {
  const folder = socketFolder(home);
  return readdirSync(folder).flatMap((name) => (name.endsWith('.sock') ? join(folder, name) : []));
}

/** Names the host's process, for when it does not answer. */
export function ownerFileOf(socket: string): string {
  return `${socket}.owner`;
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);
}

/** Changes when the file is edited or replaced. A folder's changes only when it is replaced. */
export function stampOf(path: string): string | null {
  try {
    // After a plain stat of a socket, Node's next import does not follow links, and so misses pnpm's packages.
    const stats = statSync(path, { bigint: true });
    return String(stats.isDirectory() ? [stats.ino, stats.birthtimeNs] : [stats.ino, stats.size, stats.ctimeNs]);
  } catch {
    return null;
  }
}

function socketFolder(home: string): string {
  const usual = join(home, 'warm');
  const folder = makePrivateFolder(Buffer.byteLength(usual) <= LONGEST_FOLDER ? usual : `/tmp/atris-${digest(home)}`);
  // Whoever can listen here is handed the user's prompts and keys.
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) throw new Error(`${folder} is not a folder of yours.`);
  if (stats.mode & 0o077) chmodSync(folder, 0o700);
  return folder;
}
