import type { Client } from '@temporalio/client';

const FIRST_LOOK_MS = 2000;
const LOOK_MS = 60_000;
const ACTIVITY_QUEUE = 2;

/** Says so, soon and then each minute, while drafts lie in a queue that nobody takes from. Returns what stops it. */
export function watchWaiting(
  client: Client,
  { taskQueue, engine }: { taskQueue: string; engine: string | undefined },
  onNotice: (message: string) => unknown,
): () => void {
  let isStopped = false;
  const say = (message: string): unknown => isStopped || onNotice(message);
  const look = async (isFirst: boolean): Promise<void> => {
    const { pollers, stats } = await client.withDeadline(Date.now() + LOOK_MS / 2, () =>
      client.workflowService.describeTaskQueue({
        namespace: client.options.namespace,
        taskQueue: { name: taskQueue },
        taskQueueType: ACTIVITY_QUEUE,
        reportStats: true,
      }),
    );
    const what = `${engine ?? 'an engine'} for this repository`;
    const backlog = Number(stats?.approximateBacklogCount ?? 0);
    if (pollers.length === 0 && (isFirst || backlog > 0))
      say(
        `No worker offers ${what}. Waiting for one: run \`atris worker --temporal ADDRESS\` in a clone of the same remote.`,
      );
    // The server lists a worker for minutes after it has gone.
    else if (backlog > 0 && !isFirst) say(`The workers that offer ${what} are busy or gone; ${backlog} waiting.`);
  };
  const tryLook = (isFirst: boolean): void =>
    void look(isFirst).catch(() => say('The Temporal server does not answer. Waiting for it.'));
  const timers = [setTimeout(tryLook, FIRST_LOOK_MS, true), setInterval(tryLook, LOOK_MS, false)];
  return () => {
    isStopped = true;
    for (const timer of timers) clearTimeout(timer);
  };
}
