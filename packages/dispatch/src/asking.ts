import type { DispatchContext } from './context.ts';
import type { Worker } from './worker.ts';

/** Whether each edit and command of this worker's can wait for a person's word. */
export function canAskFirst(_context: DispatchContext, { engine }: Worker): boolean {
  return Boolean(engine.inProcess && !engine.cli);
}
