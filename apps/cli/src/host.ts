import { fileURLToPath } from 'node:url';

/** The CLI's package folder. Its dependencies are the adapters that come with atris. */
export const HOST_DIR = fileURLToPath(new URL('..', import.meta.url));

/** How this user starts atris, for the commands that it suggests. */
export function invocation(): string {
  return process.env.ATRIS_COMMAND || 'atris';
}
