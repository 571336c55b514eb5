import type { DispatchContext } from './context.ts';
import { loadWorker, requireInstalled } from './worker.ts';

const DEFAULT_ENGINE = 'default-engine';

export function defaultEngine({ env, store, catalog }: DispatchContext): string | undefined {
  const name = env.ATRIS_ENGINE?.trim() || store.preferences().get(DEFAULT_ENGINE);
  return name && (catalog.find(name)?.id ?? name);
}

/** Says so if the default names an engine that is not there. */
export function staleDefault(context: DispatchContext): string | undefined {
  const name = defaultEngine(context);
  if (!name || context.catalog.find(name)) return undefined;
  return context.env.ATRIS_ENGINE
    ? `ATRIS_ENGINE is "${name}", which is no engine; correct or unset it.`
    : `The default engine "${name}" is gone; choose another with \`atris engine <name>\`, or run \`atris engine reset\`.`;
}

/** Makes an engine this machine's default, or with `null` forgets it. */
export async function switchEngine(context: DispatchContext, name: string | null): Promise<string | null> {
  const worker = name === null ? undefined : await loadWorker(context, name);
  if (worker) requireInstalled(worker);
  context.store.preferences().set(DEFAULT_ENGINE, worker?.engine.id);
  return worker?.engine.id ?? null;
}
