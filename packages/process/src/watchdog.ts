import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Family } from './family.ts';

// The pipe from atris closes however atris dies, `kill -9` included. Until then the watchdog is a sleeping
// shell, which costs a millisecond where a second Node would cost forty.
const SCRIPT = 'read leader; read released || exec "$@" "$leader"';

export interface Watchdog {
  watch(leader: number | undefined): void;
  release(): void;
}

/** Starts before the process that it guards, so that no moment is left uncovered. */
export function startWatchdog({ owner, marker }: Family): Watchdog {
  const reaper = fileURLToPath(new URL('./reaper.js', import.meta.url));
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'atris-watchdog', process.execPath, reaper, owner, marker], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // If someone kills the watchdog, atris still ends the family itself.
  shell.on('error', () => {}).stdin.on('error', () => {});
  shell.unref();
  return {
    watch: (leader) => shell.stdin.write(`${leader ?? ''}\n`),
    release: () => shell.stdin.end('\n'),
  };
}
