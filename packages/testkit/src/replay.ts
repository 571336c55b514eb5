import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Engine, EngineEvent, EngineRequest, Machine, ProcessOutput } from '@atris/core';
import { cliLaneOf, readEnd, readStderrLine, readStdoutLine } from './read-output.ts';

const DEFAULT_REQUEST: EngineRequest = { prompt: 'Do the task.', cwd: '/project', access: { mode: 'read-only' } };
const EMPTY_MACHINE: Machine = { env: {}, run: async () => ({ exitCode: null, stdout: '', stderr: '' }) };

/** What `timeout` exits with: the recording was cut short while the CLI still ran. */
const CUT_SHORT = 124;

/**
 * Feeds recorded output through an adapter's reader: all of stdout, then all of stderr, then the end.
 * An `exitCode` of `null` means that the process did not end by itself, so the reader hears of no end.
 */
export async function replay(
  engine: Engine,
  { stdout = '', stderr = '', exitCode = 0 }: Partial<ProcessOutput>,
  request: Partial<EngineRequest> = {},
  machine: Machine = EMPTY_MACHINE,
): Promise<EngineEvent[]> {
  const lane = cliLaneOf(engine);
  const reader = lane.createReader({ ...DEFAULT_REQUEST, ...request }, { env: machine.env, scratchDir: '/scratch' });
  return [
    ...linesOf(stdout).flatMap((line) => readStdoutLine(lane, reader, line)),
    ...linesOf(stderr).flatMap((line) => readStderrLine(reader, line)),
    ...(exitCode === null ? [] : await readEnd(reader, { stdout, stderr, exitCode }, machine)),
  ];
}

/** Reads `<name>.stdout`, `<name>.stderr` and `<name>.rc`. A missing stream is empty, and a missing code is 0. */
export function readTranscript(dir: string | URL, name: string): ProcessOutput {
  const base = join(dir instanceof URL ? fileURLToPath(dir) : dir, name);
  const [stdout, stderr, rc] = ['stdout', 'stderr', 'rc'].map((part) =>
    existsSync(`${base}.${part}`) ? readFileSync(`${base}.${part}`, 'utf8') : undefined,
  );
  if (stdout === undefined && stderr === undefined) throw new Error(`There is no transcript at ${base}.stdout.`);
  const code = Number(rc ?? 0);
  return { stdout: stdout ?? '', stderr: stderr ?? '', exitCode: code === CUT_SHORT ? null : code };
}

export interface Recordings {
  transcript(name: string): ProcessOutput;
  /** Replays the transcript of this name. */
  play(name: string, request?: Partial<EngineRequest>, machine?: Machine): Promise<EngineEvent[]>;
}

export function recordingsOf(engine: Engine, dir: string | URL): Recordings {
  return {
    transcript: (name) => readTranscript(dir, name),
    play: (name, request, machine) => replay(engine, readTranscript(dir, name), request, machine),
  };
}

/** What a program that prints these objects, one to a line, leaves on stdout. */
export function jsonLines(...objects: readonly object[]): string {
  return objects.map((object) => JSON.stringify(object)).join('\n');
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}
