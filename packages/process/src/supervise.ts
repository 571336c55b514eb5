import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { endFamily, type Family, findMembers } from './family.ts';
import { currentOwner, markerPrefix } from './owner.ts';
import { startWatchdog } from './watchdog.ts';

// Once the family is gone, only a process that escaped can still hold the pipes open.
const DRAIN_MS = 1000;

export type StreamName = 'stdout' | 'stderr';

export interface Command {
  file: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. */
  env: Readonly<Record<string, string | undefined>>;
  /** Text is written and then closed. Without it, stdin is empty. */
  stdin?: string | Readable;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface Ending {
  /** `null` when the process was killed or never started. */
  exitCode: number | null;
  killedBy: string | null;
  /** Why the supervisor ended it, if it did. */
  stopped: 'timeout' | 'aborted' | null;
  startError: string | null;
}

export interface Supervised {
  /** Settles when the process and all that it started are gone. */
  ended: Promise<Ending>;
  /** Known soon after the start. */
  readonly pid: number | undefined;
  /** Whether the first process is still there. */
  isRunning(): boolean;
  /** A name for each live process of the family, which no later process shares. */
  members(): string[];
  /** Whether a descendant runs in a session of its own, as agents run their shell tools. */
  hasDetachedChild(): boolean;
}

/** Reading pauses while a promise that it returns is pending, so output never piles up in memory. */
export type OutputListener = (stream: StreamName, text: string) => void | Promise<void>;

let started = 0;

export function supervise(command: Command, onOutput: OutputListener): Supervised {
  const variable = `${markerPrefix(currentOwner())}${++started}`;
  const family: Family = { owner: currentOwner(), marker: `${variable}=`, leaders: [] };
  const marked = { ...command, env: { ...command.env, PWD: command.cwd, [variable]: '1' } };
  let hasExited = false;
  const onExit = (): void => {
    hasExited = true;
  };
  const ended = runFamily(family, marked, onOutput, onExit).finally(onExit);
  return {
    ended,
    get pid() {
      return family.leaders[0];
    },
    isRunning: () => !hasExited,
    members: () => findMembers(family).map(({ pid, started }) => `${pid}_${started}`),
    hasDetachedChild: () => findMembers(family).some(({ group }) => group !== family.leaders[0]),
  };
}

async function runFamily(
  family: Family,
  command: Command,
  onOutput: OutputListener,
  onExit: () => void,
): Promise<Ending> {
  const { file, args, cwd, env, stdin, timeoutMs, signal } = command;
  const ending: Ending = { exitCode: null, killedBy: null, stopped: null, startError: null };
  // Loaded here, since a run on a warm agent starts no process.
  const { execa } = await import('execa');
  if (signal?.aborted) return { ...ending, stopped: 'aborted' };
  // For this one failure to start, execa throws, and quotes the whole argument.
  if (args.some((arg) => arg.includes('\0'))) return { ...ending, startError: 'an argument holds a NUL byte' };

  const watchdog = startWatchdog();
  const child = execa(file, args, { cwd, env, extendEnv: false, detached: true, buffer: false, reject: false });
  if (child.pid === undefined) {
    watchdog.release();
    return { ...ending, startError: (await child).originalMessage ?? `${file} could not start` };
  }
  family.leaders = [child.pid];
  watchdog.watch(child.pid);
  // A program need not read its input.
  child.stdin.on('error', () => {});
  if (typeof stdin === 'object') stdin.pipe(child.stdin);
  else child.stdin.end(stdin);
  child.once('exit', onExit);

  let stop = (_reason: Ending['stopped']): void => {};
  const stopped = new Promise<Ending['stopped']>((resolve) => {
    stop = resolve;
  });
  const abort = (): void => stop('aborted');
  signal?.addEventListener('abort', abort);
  const cap = timeoutMs === undefined ? undefined : setTimeout(stop, timeoutMs, 'timeout');
  const exited = once(child, 'exit').then(() => stop(null));

  const relayed = Promise.all(
    (['stdout', 'stderr'] as const).map((name) => relay(child[name], (text) => onOutput(name, text), exited)),
  );
  // A listener that throws, as on a full disk, ends the run. Its error is passed on below.
  relayed.catch(abort);

  ending.stopped = await stopped;
  clearTimeout(cap);
  signal?.removeEventListener('abort', abort);
  await endFamily(family);
  watchdog.release();

  const closePipes = (): void => {
    child.stdout.destroy();
    child.stderr.destroy();
  };
  // Timers run before pipes are read, so after a long pause of this process the output would be cut off unread.
  const drain = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
  await relayed.catch(ignorePrematureClose).finally(() => clearTimeout(drain));
  await exited;
  return { ...ending, exitCode: child.exitCode, killedBy: child.signalCode };
}

/** A slow listener holds the program back until that exits. */
async function relay(
  stream: Readable,
  listener: (text: string) => void | Promise<void>,
  exited: Promise<void>,
): Promise<void> {
  // Not a race with `exited`, which would keep a little of every wait for as long as a warm agent lives.
  let hasExited = false;
  let stopWaiting = (): void => {};
  const onExit = (): void => {
    hasExited = true;
    stopWaiting();
  };
  exited.then(onExit, onExit);
  for await (const text of stream.setEncoding('utf8')) {
    const slowReader = listener(text);
    if (!slowReader) continue;
    await new Promise<void>((resolve, reject) => {
      stopWaiting = resolve;
      slowReader.then(resolve, reject);
      if (hasExited) resolve();
    });
  }
}

function ignorePrematureClose(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
}
