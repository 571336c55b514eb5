import { AtrisError, type Effort } from '@atris/core';
import { inspectAccount } from './account.ts';
import type { DispatchContext } from './context.ts';
import { defaultEngine, staleDefault } from './default-engine.ts';
import { loadExactly, loadWorker, outsideAllowedRoots, type Worker, withSettings } from './worker.ts';

export interface WorkerChoice {
  engine?: string;
  model?: string;
  effort?: Effort;
}

/** The named engine, else the switched default, else the first that is ready. A named one is never replaced. */
export async function selectWorker(
  context: DispatchContext,
  choice: WorkerChoice,
  { writes = false } = {},
): Promise<Worker> {
  const stale = choice.engine === undefined && staleDefault(context);
  if (stale) throw new AtrisError('settings', stale);
  const name = choice.engine ?? defaultEngine(context);
  const worker = name === undefined ? await firstReady(context, writes) : await loadWorker(context, name);
  const refusal = refusalOf(context, worker, writes);
  if (refusal) throw new AtrisError('usage', refusal);
  return withSettings(worker, choice);
}

function refusalOf(context: DispatchContext, { engine }: Worker, writes: boolean): string | undefined {
  if (writes && engine.abilities.onlyReads) return `${engine.id} only answers questions; build with another engine.`;
  return outsideAllowedRoots(context, engine);
}

async function firstReady(context: DispatchContext, writes: boolean): Promise<Worker> {
  const loggedOut: string[] = [];
  for (const { id } of context.catalog.entries()) {
    // `engine doctor` names an adapter that does not load. It must not keep the others from work.
    const worker = await loadExactly(context, id).catch(() => undefined);
    if (!worker || worker.missing || worker.engine.caution || refusalOf(context, worker, writes)) continue;
    const account = await inspectAccount(context, worker);
    if (account.loggedIn !== false) return { ...worker, account };
    loggedOut.push(id);
  }
  const why = loggedOut.length > 0 ? `No engine is logged in (found ${loggedOut.join(', ')})` : 'No engine is ready';
  throw new AtrisError('no-engine', `${why}; \`atris engine doctor\` gives the fix for each.`);
}
