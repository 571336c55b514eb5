import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Engine, EngineEvent, EngineRequest, Environment, Invocation, Machine, RunContext } from '@atris/core';
import { execa } from 'execa';
import { cliLaneOf, readEnd, readStderrLine, readStdoutLine } from './read-output.ts';
import { type Sandbox, writeFiles } from './sandbox.ts';

export interface RunAdapterOptions {
  /** When to give up and reject. */
  timeoutMs?: number;
  /** Sees the events so far after each line. `true` ends the run, for an engine that would retry for minutes. */
  until?(events: readonly EngineEvent[]): boolean;
}

const DEFAULT_TIMEOUT_MS = 45_000;

/** Runs the engine's binary in exactly this environment, for `login.check` and `listModels`. */
export function machineFor(engine: Engine, env: Environment, cwd: string | undefined = env.HOME): Machine {
  const options = { env, cwd, extendEnv: false, reject: false, timeout: DEFAULT_TIMEOUT_MS } as const;
  return {
    env,
    async run(args, input = '') {
      const {
        exitCode = null,
        stdout = '',
        stderr = '',
      } = await execa(cliLaneOf(engine).binary, args, { ...options, input });
      return { exitCode, stdout, stderr };
    },
  };
}

/** How an adapter would start its program, by default for a read-only task in the sandbox's home. Starts nothing. */
export function invocationOf(
  engine: Engine,
  sandbox: Sandbox,
  request: Partial<EngineRequest> = {},
  context: Partial<RunContext> = {},
): Invocation {
  return cliLaneOf(engine).invoke(
    { prompt: 'A private prompt.', cwd: sandbox.home, access: { mode: 'read-only' }, ...request },
    { env: sandbox.env, scratchDir: '/scratch', ...context },
  );
}

/** Runs an adapter's invocation once and returns its events as they came, with none of the runner's judgement. */
export async function runAdapter(
  engine: Engine,
  request: EngineRequest,
  env: Environment,
  { timeoutMs = DEFAULT_TIMEOUT_MS, until }: RunAdapterOptions = {},
): Promise<EngineEvent[]> {
  const lane = cliLaneOf(engine);
  const context = {
    env: { ...env, PWD: request.cwd },
    scratchDir: mkdtempSync(join(env.TMPDIR ?? tmpdir(), 'scratch-')),
  };
  const invocation = lane.invoke(request, context);
  const reader = lane.createReader(request, context);
  const childEnv = { ...context.env, ...invocation.env };
  writeFiles(context.scratchDir, invocation.files ?? {});

  const child = spawn(lane.binary, invocation.args, { cwd: request.cwd, env: childEnv, detached: true });
  // An engine that exits before it reads its prompt says why in its output.
  child.stdin.on('error', () => {}).end(invocation.stdin ?? '');

  const events: EngineEvent[] = [];
  const output = { stdout: '', stderr: '' };
  let timer: NodeJS.Timeout | undefined;
  try {
    const exitCode = await new Promise<number | null | 'stopped'>((resolve, reject) => {
      const timedOut = (): string => `${engine.id} still ran after ${timeoutMs} ms.\n${output.stdout}${output.stderr}`;
      timer = setTimeout(() => reject(new Error(timedOut())), timeoutMs);
      child.on('error', reject).on('close', resolve);
      for (const stream of ['stdout', 'stderr'] as const) {
        createInterface(child[stream]).on('line', (line) => {
          output[stream] += `${line}\n`;
          try {
            events.push(...(stream === 'stdout' ? readStdoutLine(lane, reader, line) : readStderrLine(reader, line)));
            if (until?.(events)) resolve('stopped');
          } catch (error) {
            reject(error);
          }
        });
      }
    });
    if (exitCode === 'stopped') return [...events];
    return [...events, ...(await readEnd(reader, { ...output, exitCode }, machineFor(engine, childEnv, request.cwd)))];
  } finally {
    clearTimeout(timer);
    await killGroup(child);
    rmSync(context.scratchDir, { recursive: true, force: true });
  }
}

/** A descendant that left the group ends with the process namespace in which real CLIs run. */
async function killGroup(child: ChildProcess): Promise<void> {
  if (child.pid === undefined) return;
  const isRunning = child.exitCode === null && child.signalCode === null;
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
  if (isRunning) await once(child, 'exit');
}
