import { resolve } from 'node:path';
import type { Environment, Machine } from '@atris/core';
import { capture, findProgram } from '@atris/process';

const PROBE_TIMEOUT_MS = 20_000;

/** Where the engine's program is, or `null` when it is not installed. `META_<ID>` names another program. */
export function locateBinary({ id, cli }: { id: string; cli?: { binary: string } }, env: Environment): string | null {
  const found = cli && findProgram(env[overrideVariable(id)] || cli.binary, env);
  return found ? resolve(found) : null;
}

export function overrideVariable(engineId: string): string {
  return `META_${engineId.toUpperCase().replaceAll('-', '_')}`;
}

/** Lets an adapter question its own program. `cwd` should be no project, whose files could configure the program. */
export function createMachine(binary: string, env: Environment, cwd: string, signal?: AbortSignal): Machine {
  return {
    env,
    async run(args, stdin) {
      const { exitCode, stdout, stderr } = await capture({
        file: binary,
        stdin,
        args,
        cwd,
        env,
        signal,
        timeoutMs: PROBE_TIMEOUT_MS,
      });
      return { exitCode, stdout, stderr };
    },
  };
}
