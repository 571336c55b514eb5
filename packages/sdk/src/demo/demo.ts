import { mkdtempSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { AtrisError } from '@atris/core';
import type { EngineListing } from '@atris/dispatch';
import type { TaskResult } from '@atris/fleet';
import { makePrivateFolder } from '@atris/store';
import { createRepository } from '@atris/workspace';
import { createAtris, type Watch } from '../atris.ts';
import { commandEngine } from '../engines/command-engine.ts';
import type { AtrisOptions } from '../wiring.ts';
import { RIGHT_FORMULA, SAMPLE_FILES, SAMPLE_TASK, scriptedWorker, WRONG_FORMULA } from './sample.ts';

const SCRIPTED = 'scripted';

export type DemoEvent =
  | { type: 'sample'; dir: string; verify: string }
  | { type: 'act'; act: 'false-claim' | 'true-fix'; engine: string; scripted: boolean }
  | { type: 'result'; result: TaskResult };

export interface DemoOptions extends Watch {
  /** A real engine for the second build. It spends what that build costs. */
  engine?: string;
  onDemoEvent?(event: DemoEvent): void;
}

export interface DemoResult {
  /** Whether the false claim was refused by its check and the fix landed. */
  ok: boolean;
  dir: string;
  tasks: TaskResult[];
  engines: EngineListing[];
}

/** Builds one task twice in a sample repository, by the path that every build takes. */
export async function runDemo(
  host: AtrisOptions,
  { engine, onDemoEvent, ...watch }: DemoOptions = {},
): Promise<DemoResult> {
  const machine = createAtris(host);
  const [realEngine] = engine === undefined ? [] : await machine.doctor({ engines: [engine] });
  const engines = await machine.engines();
  machine.close();
  if (realEngine && !realEngine.installed)
    throw new AtrisError('no-engine', `${realEngine.id}: ${realEngine.problems.join(' ')}`);

  const { env: hostEnv = process.env } = host;
  const env = { ...hostEnv, ATRIS_HOME: machine.home, PATH: [hostEnv.PATH, dirname(process.execPath)].join(delimiter) };
  const dir = join(mkdtempSync(join(makePrivateFolder(join(machine.home, 'demos')), 'demo-')), 'sample');
  await createRepository(dir, SAMPLE_FILES, env);
  onDemoEvent?.({ type: 'sample', dir, verify: SAMPLE_TASK.verify });

  const acts = [
    { act: 'false-claim', formula: WRONG_FORMULA, worker: SCRIPTED },
    { act: 'true-fix', formula: RIGHT_FORMULA, worker: realEngine?.id ?? SCRIPTED },
  ] as const;
  const tasks: TaskResult[] = [];
  for (const { act, formula, worker } of acts) {
    const scripted = worker === SCRIPTED;
    const atris = createAtris({ ...host, cwd: dir, env, engines: [commandEngine(SCRIPTED, scriptedWorker(formula))] });
    try {
      const id = tasks[0]?.id ?? (await atris.addTask(SAMPLE_TASK)).id;
      onDemoEvent?.({ type: 'act', act, engine: worker, scripted });
      for (const result of (
        await atris.build({ tasks: [id] }, { ...watch, engine: worker, yolo: scripted, pipeline: false })
      ).tasks) {
        tasks.push(result);
        onDemoEvent?.({ type: 'result', result });
      }
    } finally {
      atris.close();
    }
    watch.signal?.throwIfAborted();
  }
  return { ok: tasks[0]?.checks[0]?.status === 'failed' && tasks[1]?.outcome === 'merged', dir, tasks, engines };
}
