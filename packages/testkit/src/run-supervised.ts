import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Engine, type EngineRequest, type Environment, type RunEvent, shellWord } from '@atris/core';
import { type AcpOptions, type Limits, locateBinary, type RunResult, runEngine } from '@atris/runner';
import { cliLaneOf } from './read-output.ts';
import type { Sandbox } from './sandbox.ts';

const DEFAULT_LIMITS: Limits = { totalMs: 45_000, stallMs: 45_000 };

/** Runs an engine once through atris's own runner, in exactly this environment, and returns its verdict. */
export async function runSupervised(
  engine: Engine,
  request: EngineRequest,
  env: Environment,
  limits: Partial<Limits> = {},
  acp?: AcpOptions,
): Promise<RunResult & { events: RunEvent[] }> {
  const scratchDir = mkdtempSync(join(env.TMPDIR ?? tmpdir(), 'scratch-'));
  const events: RunEvent[] = [];
  try {
    const result = await runEngine({
      engine,
      binary: locateBinary(engine, env),
      request,
      env: { ...env, PWD: request.cwd },
      scratchDir,
      acp,
      limits: { ...DEFAULT_LIMITS, ...limits },
      onEvent: (event) => void events.push(event),
    });
    return { ...result, events };
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
}

/** Puts a Node script on the sandbox's PATH, under the name of the engine's program. */
export function installStandIn(sandbox: Sandbox, engine: Engine, script: URL): void {
  sandbox.program(cliLaneOf(engine).binary, `#!/bin/sh\nexec node ${shellWord(fileURLToPath(script))} "$@"\n`);
}
