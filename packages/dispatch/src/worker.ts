import { AtrisError, type Effort, type Engine } from '@atris/core';
import { locateBinary } from '@atris/runner';
import { type Account, inspectAccount } from './account.ts';
import type { DispatchContext } from './context.ts';

const DEFAULT_ENGINE = 'default-engine';

export interface WorkerChoice {
  engine?: string;
  model?: string;
  effort?: Effort;
}

/** An engine with the model and effort that it is to use. */
export interface Worker {
  engine: Engine;
  /** `null` when it is not installed. */
  binary: string | null;
  model?: string;
  effort?: Effort;
  /** Present when choosing the engine already took a look at it. */
  account?: Account;
}

/** The named engine, else the switched default, else the first that is ready. A named one is never replaced. */
export async function selectWorker(context: DispatchContext, choice: WorkerChoice): Promise<Worker> {
  const stale = choice.engine === undefined && staleDefault(context);
  if (stale) throw new AtrisError('settings', stale);
  const name = choice.engine ?? defaultEngine(context);
  const worker = name === undefined ? await firstReady(context) : await loadWorker(context, name);
  return { ...worker, model: modelFor(worker.engine, choice.model), effort: effortFor(worker.engine, choice.effort) };
}

export function defaultEngine({ env, store }: DispatchContext): string | undefined {
  return env.ATRIS_ENGINE?.trim().toLowerCase() || store.preferences().get(DEFAULT_ENGINE);
}

/** Says so if the default names an engine that is not there. */
export function staleDefault(context: DispatchContext): string | undefined {
  const name = defaultEngine(context);
  if (!name || context.catalog.entries().some(({ id }) => id === name)) return undefined;
  return context.env.ATRIS_ENGINE
    ? `ATRIS_ENGINE is "${name}", which is no engine; correct or unset it.`
    : `The default engine "${name}" is gone; choose another with \`atris engine <name>\`, or run \`atris engine reset\`.`;
}

/** Makes an engine this machine's default, or with `null` goes back to the first that is ready. */
export async function switchEngine(context: DispatchContext, name: string | null): Promise<string | null> {
  const worker = name === null ? undefined : await loadWorker(context, name);
  if (worker) requireInstalled(worker);
  context.store.preferences().set(DEFAULT_ENGINE, worker?.engine.id);
  return worker?.engine.id ?? null;
}

export async function loadWorker({ catalog, env }: DispatchContext, name: string): Promise<Worker> {
  const engine = await catalog.load(name);
  return { engine, binary: locateBinary(engine, env) };
}

export function requireInstalled({ engine, binary }: Worker): void {
  if (!binary) throw new AtrisError('no-engine', `${engine.id} is not installed. ${installAdvice(engine)}`);
}

export function installAdvice({ cli }: Engine): string {
  if (!cli) return 'It speaks only ACP, which this version of atris does not; give it a "command".';
  return cli.install ? `Install it: ${cli.install}` : `Put ${cli.binary} on PATH, or correct its name in the settings.`;
}

async function firstReady(context: DispatchContext): Promise<Worker> {
  const loggedOut: string[] = [];
  for (const { id } of context.catalog.entries()) {
    // `engine doctor` names an adapter that does not load. It must not keep the others from work.
    const worker = await loadWorker(context, id).catch(() => undefined);
    if (!worker?.binary) continue;
    const account = await inspectAccount(context, worker.engine, worker.binary);
    if (account.loggedIn !== false) return { ...worker, account };
    loggedOut.push(id);
  }
  const why =
    loggedOut.length > 0 ? `No engine is logged in (found ${loggedOut.join(', ')})` : 'No engine is installed';
  throw new AtrisError('no-engine', `${why}; \`atris engine doctor\` gives the fix for each.`);
}

function modelFor(engine: Engine, typed: string | undefined): string | undefined {
  if (typed === undefined) return engine.profileModel;
  const name = typed.trim();
  if (engine.takesNoModel)
    throw new AtrisError('usage', `${engine.id} has no way to be given a model; leave out --model.`);
  if (!/^[^-\p{Cc}]\P{Cc}*$/u.test(name)) throw new AtrisError('usage', `"${typed}" is not a model name.`);
  return engine.resolveModel?.(name) ?? name;
}

function effortFor({ id, efforts = [] }: Engine, effort: Effort | undefined): Effort | undefined {
  if (!effort || efforts.includes(effort)) return effort;
  const way = efforts.length > 0 ? `use ${efforts.join(', ')}` : 'leave out --effort';
  throw new AtrisError('usage', `${id} has no effort "${effort}"; ${way}.`);
}
