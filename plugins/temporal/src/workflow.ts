import {
  CancellationScope,
  condition,
  defineQuery,
  defineSignal,
  proxyActivities,
  proxyLocalActivities,
  rootCause,
  setHandler,
} from '@temporalio/workflow';
import { BUILD_LIFETIME, type BuilderActivities, type Order, type Outcome, type WorkerActivities } from './names.ts';

export const draftSignal = defineSignal<[Order]>('draft');
export const cancelSignal = defineSignal<[string]>('cancel');
export const finishSignal = defineSignal('finish');
/** Only the building process runs this workflow, so any answer shows that it is alive. */
export const aliveQuery = defineQuery<boolean>('alive');

const { report } = proxyLocalActivities<BuilderActivities>({ startToCloseTimeout: '1 minute' });

/** One build, or a part of a very large one. Its process signals each draft as the task graph makes it due. */
export async function atrisBuild(): Promise<void> {
  const underWay = new Map<string, CancellationScope>();
  let isFinished = false;
  setHandler(aliveQuery, () => true);
  setHandler(cancelSignal, (id) => underWay.get(id)?.cancel());
  setHandler(finishSignal, () => {
    isFinished = true;
    for (const scope of underWay.values()) scope.cancel();
  });
  setHandler(draftSignal, async (order) => {
    const scope = new CancellationScope();
    underWay.set(order.id, scope);
    await report(order.id, await scope.run(() => outcomeOf(order)));
    underWay.delete(order.id);
  });
  await condition(() => isFinished && underWay.size === 0);
}

async function outcomeOf({ id, taskQueue }: Order): Promise<Outcome> {
  const { writeDraft } = proxyActivities<WorkerActivities>({
    taskQueue,
    // The run's time limits end it. This only has to be longer.
    startToCloseTimeout: BUILD_LIFETIME,
    heartbeatTimeout: '15 seconds',
    retry: { maximumAttempts: 5 },
    cancellationType: 'TRY_CANCEL',
  });
  try {
    return { tryNumber: await writeDraft(id) };
  } catch (error) {
    return { failure: rootCause(error) ?? 'no reason was given' };
  }
}
