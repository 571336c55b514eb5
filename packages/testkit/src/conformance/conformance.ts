import { AssertionError } from 'node:assert';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Engine, type EngineRequest, messageOf } from '@atris/core';
import { createSandbox } from '../sandbox.ts';
import { definitionChecks } from './definition-checks.ts';
import { acpFuzzChecks } from './fuzz/acp-checks.ts';
import { cliFuzzChecks } from './fuzz/cli-checks.ts';
import { inProcessChecks } from './in-process-checks.ts';
import { invocationChecks } from './invocation-checks.ts';
import { outputChecks } from './output-checks.ts';
import { packageChecks } from './package-checks.ts';
import type { Checks, ConformanceOptions, Problem } from './types.ts';

export type { AnswerSample, ConformanceOptions, Problem, Sample, Samples } from './types.ts';

type Exported = Engine | readonly Engine[];

/** Checks an adapter's default export against the engine contract. The engine's real program is never started. */
export async function checkConformance(exported: Exported, options: ConformanceOptions): Promise<Problem[]> {
  const engines = [exported].flat();
  const { packageDir, buildsOn = [] } = options;
  const dir = packageDir instanceof URL ? fileURLToPath(packageDir) : packageDir;
  const problems = await runChecks(packageChecks, { engines, dir, buildsOn }, null);
  for (const engine of engines) problems.push(...(await checkEngine(engine, options)));
  return problems;
}

/** Rejects with every problem that `checkConformance` finds, one to a line. */
export async function assertConformance(exported: Exported, options: ConformanceOptions): Promise<void> {
  const problems = await checkConformance(exported, options);
  if (problems.length === 0) return;
  const lines = problems.map(({ check, engine, message }) => `  ${engine ?? 'package'} [${check}] ${message}`);
  throw new AssertionError({ message: ['The adapter breaks the engine contract:', ...lines].join('\n') });
}

async function checkEngine(engine: Engine, options: ConformanceOptions): Promise<Problem[]> {
  const malformed = await runChecks(definitionChecks, engine, engine?.id ?? null);
  // The other checks rely on the shape, and would bury the cause under its effects.
  if (malformed.length > 0) return malformed;

  const sandbox = createSandbox();
  try {
    const cwd = join(sandbox.root, 'project');
    mkdirSync(cwd);
    const request: EngineRequest = { prompt: 'What does this project do?', cwd, access: { mode: 'read-only' } };
    const checks = {
      ...(engine.cli && { ...invocationChecks, ...outputChecks, ...cliFuzzChecks }),
      ...(engine.acp && acpFuzzChecks),
      ...(engine.inProcess && inProcessChecks),
    };
    return await runChecks(checks, { engine, options, sandbox, request }, engine.id);
  } finally {
    sandbox.dispose();
  }
}

async function runChecks<Input>(checks: Checks<Input>, input: Input, engine: string | null): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [check, run] of Object.entries(checks)) {
    try {
      for await (const message of run(input)) problems.push({ check, engine, message });
    } catch (error) {
      problems.push({ check, engine, message: `The check could not finish: ${messageOf(error)}` });
    }
  }
  return problems;
}
