import { defineEngine, type Engine } from '@atris/core';
import { isSameModel, listModels } from './models.ts';
import { missing, readSettings } from './settings.ts';

export interface Bounds {
  /** Model calls in one run, retries apart. */
  steps: number;
  /** How long the model may send nothing before it is asked once more. */
  silenceMs: number;
  /** The size beyond which the history is compacted. The task does not count. */
  historyChars: number;
}

const DEFAULT_BOUNDS: Bounds = { steps: 100, silenceMs: 60_000, historyChars: 160_000 };

export function createFastEngine(bounds: Partial<Bounds> = {}): Engine {
  return defineEngine({
    id: 'fast',
    title: 'Atris Fast',
    abilities: { enforcesReadOnly: true, shell: 'allowlist', citesLines: true },
    isSameModel,
    listModels,
    inProcess: {
      missing,
      endpoint: (config, env) => readSettings(config, env).endpoint,
      async *run(request, host) {
        // Listing engines loads every adapter, so the AI SDK and zod wait until there is work.
        const { runLoop } = await import('./loop.ts');
        yield* runLoop(request, host, { ...DEFAULT_BOUNDS, ...bounds });
      },
    },
  });
}

export default createFastEngine();
