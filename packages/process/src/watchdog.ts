import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { currentOwner } from './owner.ts';

// The pipe from atris closes however atris dies, `kill -9` included. Until then the watchdog is a sleeping
// shell, which costs a millisecond where a second Node would cost forty. Each line names every leader that it guards.
const SCRIPT = 'while read -r line; do leaders=$line; done; [ -z "$leaders" ] || exec "$@" $leaders';
const IDLE_MS = 1000;

export interface Watchdog {
  watch(leader: number): void;
  release(): void;
}

const guarded = new Set<{ leader?: number }>();
let shell: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;

/** Call it before starting the process that it guards, so that no moment is left uncovered. */
export function startWatchdog(): Watchdog {
  const family: { leader?: number } = {};
  guarded.add(family);
  tellShell();
  return {
    watch(leader) {
      family.leader = leader;
      tellShell();
    },
    release() {
      guarded.delete(family);
      tellShell();
    },
  };
}

function tellShell(): void {
  clearTimeout(idle);
  if (guarded.size > 0) shell ??= startShell();
  else idle = setTimeout(dismissShell, IDLE_MS).unref();
  shell?.stdin?.write(`${[...guarded].map(({ leader }) => leader ?? 'starting').join(' ')}\n`);
}

function startShell(): ChildProcess {
  const reaper = fileURLToPath(new URL('./reaper.js', import.meta.url));
  const started = spawn('/bin/sh', ['-c', SCRIPT, 'atris-watchdog', process.execPath, reaper, currentOwner()], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const forget = (): void => {
    if (shell === started) shell = undefined;
  };
  // Without a watchdog, atris still ends each family itself. One that is killed is replaced.
  started.on('error', forget).stdin?.on('error', () => {});
  started.once('exit', (_code, signal) => {
    forget();
    if (signal) tellShell();
  });
  started.unref();
  return started;
}

function dismissShell(): void {
  shell?.stdin?.end();
  shell = undefined;
}
