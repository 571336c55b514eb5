import { AtrisError } from '@atris/core';
import { type RecordOf, route, type Source } from '@atris/selector';
import type { RecordedRun, Store } from '@atris/store';
import type { DispatchContext } from './context.ts';
import { defaultEngine, staleDefault } from './default-engine.ts';

const RECORD_DAYS = 7;
/** Only the newest runs are read, so that a long history costs nothing. */
const RECORD_RUNS = 50;

/** The host's own sources, then the switched default, then the router. */
export function sourcesOf(context: DispatchContext): Source[] {
  const { catalog, store } = context;
  const switched: Source = {
    layer: 'default',
    general: true,
    jobs: () => [],
    async candidatesFor() {
      const [engine, stale] = [defaultEngine(context), staleDefault(context)];
      if (stale) throw new AtrisError('settings', stale);
      return engine ? [{ engine }] : [];
    },
  };
  const router: Source = {
    layer: 'router',
    general: true,
    automatic: true,
    jobs: () => [],
    candidatesFor: async (job) => route(catalog.entries(), job, recordIn(store)),
  };
  return [...context.sources(), switched, router];
}

export function recentRuns(
  store: Store,
  job: string,
  { engine, model }: { engine: string; model?: string },
): RecordedRun[] {
  return store.runs.recordOf({ job, engine, model }, new Date(Date.now() - RECORD_DAYS * 86_400_000), RECORD_RUNS);
}

export function recordIn(store: Store): RecordOf {
  return (job, candidate) => recentRuns(store, job, candidate).map(({ outcome }) => outcome);
}
