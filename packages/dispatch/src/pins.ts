import type { Engine } from '@atris/core';
import type { Store } from '@atris/store';

const PIN_LIFE_MS = 30 * 86_400_000;

/** A model that an adapter vouches for, and when it last answered. Expiry is advice: it blocks no run. */
export interface Pin {
  model: string;
  /** YYYY-MM-DD. */
  verified: string;
  expired: boolean;
}

const keyOf = (engine: Engine, model: string): string => `pin-verified:${engine.id}:${model}`;

export function pinsOf(store: Store, engine: Engine): Pin[] {
  return (engine.models ?? []).flatMap(({ id: model, verified: declared }) => {
    if (!declared) return [];
    const here = store.preferences().get(keyOf(engine, model));
    const verified = here && here > declared ? here : declared;
    return { model, verified, expired: Date.now() - Date.parse(verified) > PIN_LIFE_MS };
  });
}

export function markVerified(store: Store, engine: Engine, model: string): void {
  store.preferences().set(keyOf(engine, model), new Date().toISOString().slice(0, 10));
}
