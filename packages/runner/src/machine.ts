import type { Engine, Environment, Machine } from '@atris/core';
import { capture, findProgram } from '@atris/process';

const PROBE_TIMEOUT_MS = 20_000;

/** Where the engine's program is, or `null` when it is not installed. */
export function locateBinary(engine: Engine, env: Environment): string | null {
  return engine.cli ? findProgram(engine.cli.binary, env) : null;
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
