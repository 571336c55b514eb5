import { appendFileSync, closeSync, openSync } from 'node:fs';
import type { Environment } from '@atris/core';
import { supervise, Tail } from '@atris/process';
import { type CheckRecord, PRIVATE_FILE, type Secrets } from '@atris/store';
import { FirstFailures } from './first-failures.ts';

const KEPT_OUTPUT = 4000;
// The shell's own codes for a program that it cannot run or cannot find.
const UNSTARTABLE = [126, 127];
const NO_SUCH_RUNNER =
  /^\S*python[\d.]*: No module named \w+\s*$|^\S*sh: 0: cannot open |^npm (?:error|ERR!) Missing script: /;

export interface ShellOptions {
  /** The file that gets all the output, masked. */
  log: string;
  secrets: Secrets;
  timeoutMs: number;
  signal?: AbortSignal;
}

export type ShellResult = Omit<CheckRecord, 'commit'>;

/** Runs a project's own command, such as its setup or its check, under supervision. */
export async function runShellCommand(
  command: string,
  cwd: string,
  env: Environment,
  options: ShellOptions,
): Promise<ShellResult> {
  const { log, secrets, timeoutMs, signal } = options;
  const start = performance.now();
  const tail = new Tail(KEPT_OUTPUT);
  const failures = new FirstFailures();
  const masks = { stdout: secrets.stream(), stderr: secrets.stream() };
  const descriptor = openSync(log, 'a', PRIVATE_FILE);
  const keep = (text: string): void => {
    tail.push(text);
    failures.push(text);
    appendFileSync(descriptor, text);
  };
  try {
    // CI keeps test runners out of watch mode and installers from asking questions.
    const shell = { file: '/bin/sh', args: ['-c', command], cwd, env: { CI: 'true', ...env }, timeoutMs, signal };
    const { exitCode, stopped, startError } = await supervise(shell, (stream, text) => keep(masks[stream].push(text)))
      .ended;
    keep(masks.stdout.flush() + masks.stderr.flush() + (startError ?? ''));

    let status: ShellResult['status'] = exitCode === 0 ? 'passed' : 'failed';
    if (startError || UNSTARTABLE.includes(exitCode ?? 0) || (exitCode !== 0 && NO_SUCH_RUNNER.test(tail.text)))
      status = 'unstartable';
    if (stopped) status = stopped === 'timeout' ? 'timeout' : 'cancelled';
    const elapsedMs = Math.round(performance.now() - start);
    const output = status === 'failed' ? failures.appendedTo(tail.text) : tail.text;
    return { command: secrets.mask(command), status, exitCode, elapsedMs, output, log };
  } finally {
    closeSync(descriptor);
  }
}
