import { existsSync, realpathSync } from 'node:fs';
import { AtrisError, type Effort, type Engine } from '@atris/core';
import { locateAgent, locateBinary } from '@atris/runner';
import { isWithin } from '@atris/workspace';
import type { Account } from './account.ts';
import type { DispatchContext, LoadedEngine } from './context.ts';

/** How a worker came to have a job, and what its line says. */
export interface WorkerPick {
  job: string;
  layer: string;
  model?: string;
  maxSeconds?: number;
  prep?: string;
}

/** An engine as this machine has it, with the model and effort that it is to use. */
export interface Worker extends LoadedEngine {
  /** The engine's program, where it has one and that is installed. */
  binary: string | null;
  /** What keeps it from running here at all, with the fix. */
  missing: string | null;
  model?: string;
  effort?: Effort;
  pick?: WorkerPick;
  /** Present when choosing the engine already took a look at it. */
  account?: Account;
}

/** The engine of that name or, if it is not installed, one that stands in for it. */
export async function loadWorker(context: DispatchContext, name: string): Promise<Worker> {
  const worker = await loadExactly(context, name);
  const standIn =
    worker.missing && context.catalog.entries().find(({ standsInFor }) => standsInFor === worker.engine.id);
  const substitute = standIn ? await loadExactly(context, standIn.id).catch(() => undefined) : undefined;
  return substitute && !substitute.missing ? substitute : worker;
}

export async function loadExactly(context: DispatchContext, name: string): Promise<Worker> {
  const loaded = await context.catalog.load(name);
  const { engine } = loaded;
  const binary = locateBinary(engine, context.env);
  // An in-process engine reads its own settings, and may let the environment outrank them.
  const configured = !engine.inProcess && context.choicesFor(engine.id).model;
  const model = configured ? modelFor(engine, configured) : engine.profileModel;
  return { ...loaded, binary, missing: whatIsMissing(context, engine, binary), model };
}

/** Refuses a model or an effort that the engine cannot take, since it would silently use another. */
export function withSettings(worker: Worker, { model, effort }: { model?: string; effort?: Effort }): Worker {
  const { id, efforts = [] } = worker.engine;
  if (effort && !efforts.includes(effort)) {
    const way = efforts.length > 0 ? `use ${efforts.join(', ')}` : 'leave the effort out';
    throw new AtrisError('usage', `${id} has no effort "${effort}"; ${way}.`);
  }
  return { ...worker, model: model === undefined ? worker.model : modelFor(worker.engine, model), effort };
}

export function requireInstalled({ engine, missing }: Worker): void {
  if (missing) throw new AtrisError('no-engine', `${engine.id}: ${missing}`);
}

/** Why the machine settings keep this engine out of the current folder, if they do. */
export function outsideAllowedRoots(
  { allowedRoots, cwd }: DispatchContext,
  { id, inProcess }: Engine,
): string | undefined {
  if (!inProcess || !allowedRoots) return undefined;
  if (allowedRoots.some((root) => existsSync(root) && isWithin(realpathSync(root), cwd))) return undefined;
  return `${id} works only under an allowed workspace root, and ${cwd} is under none; add it to "allowedRoots" in the machine settings.`;
}

function whatIsMissing(context: DispatchContext, engine: Engine, binary: string | null): string | null {
  const { id, cli, inProcess } = engine;
  if (binary) return null;
  if (cli?.install) return `Not installed. Install it: ${cli.install}`;
  if (cli) return `Not installed. Put ${cli.binary} on PATH, or correct its name in the settings.`;
  if (inProcess) return inProcess.missing(context.choicesFor(id), context.env) ?? null;
  const agent = locateAgent(engine, context.env);
  return typeof agent === 'string' ? `${agent}. Put it on PATH, or correct its name in the settings.` : null;
}

function modelFor(engine: Engine, typed: string): string {
  const name = typed.trim();
  if (engine.takesNoModel)
    throw new AtrisError('usage', `${engine.id} has no way to be given a model; leave the model out.`);
  if (!/^[^-\p{Cc}]\P{Cc}*$/u.test(name)) throw new AtrisError('usage', `"${typed}" is not a model name.`);
  return engine.resolveModel?.(name) ?? name;
}
