import type { Engine, Tier } from '@atris/core';
import type { DispatchContext } from './context.ts';
import { menuOf } from './engine-list.ts';
import type { Worker } from './worker.ts';

const MENU_LIFE_MS = 86_400_000;

const menusOnTheirWay = new Map<string, Promise<readonly string[]>>();

/** The worker with its adapter's model for the tier. It stays as it is if it has a model, or its engine lists none such. */
export async function atTier(context: DispatchContext, worker: Worker, tier: Tier): Promise<Worker> {
  const { engine } = worker;
  const model = engine.models?.find((each) => each.tier === tier)?.id;
  if (worker.model || worker.missing || !model) return worker;
  const isListed = (await listedModels(context, worker)).some((listed) => namesSameModel(engine, model, listed));
  return isListed ? { ...worker, model } : worker;
}

/** `undefined` where the adapter does not say. */
export function tierOf({ engine, model }: Worker): Tier | undefined {
  return engine.models?.find(({ id, tier }) => tier && model && namesSameModel(engine, model, id))?.tier;
}

export function namesSameModel(engine: Engine, asked: string, used: string): boolean {
  return engine.isSameModel?.(asked, used) ?? asked === used;
}

/** Asking for the menu starts the engine, so the answer is kept for a day. */
function listedModels(context: DispatchContext, worker: Worker): Promise<readonly string[]> | readonly string[] {
  const preferences = context.store.preferences();
  const key = `menu:${worker.engine.id}:${worker.binary}`;
  const { at = 0, models = [] } = JSON.parse(preferences.get(key) ?? '{}') as { at?: number; models?: string[] };
  if (Math.abs(Date.now() - at) < MENU_LIFE_MS) return models;

  const ask = async (): Promise<string[]> => {
    const menu = await menuOf(context, worker);
    const listed = menu.error ? [] : menu.models;
    preferences.set(key, JSON.stringify({ at: Date.now(), models: listed }));
    return listed;
  };
  const asking = menusOnTheirWay.get(key) ?? ask().finally(() => menusOnTheirWay.delete(key));
  menusOnTheirWay.set(key, asking);
  return asking;
}
