import type { DispatchContext } from './context.ts';
import { hasAskingAgent, planLane } from './lanes.ts';
import type { Worker } from './worker.ts';

/** Whether each edit and command of this worker's can wait for a person's word. It starts nothing. */
export function canAskFirst(context: DispatchContext, worker: Worker): boolean {
  const { engine, model, effort } = worker;
  const { cwd, env, store } = context;
  if (engine.inProcess && !engine.cli) return true;
  if (!hasAskingAgent(worker) || !planLane(context, { worker, inOwnFolder: false, asking: 'required' }).agent)
    return false;
  try {
    const access = { mode: 'edit' as const, commands: [] };
    engine.acp?.invoke({ prompt: '', cwd, access, askFirst: true, model, effort }, { env, scratchDir: store.home });
    return true;
  } catch {
    // The adapter says that its agent cannot serve in this folder, or with these settings.
    return false;
  }
}
