import { once } from 'node:events';
import type { Offer } from '@atris/sdk';
import { draftActivities } from './activity.ts';
import { connect, type Server } from './connection.ts';
import { draftQueue } from './names.ts';

export interface Serving {
  /** How many drafts each queue may have under way here. */
  slots: number;
  signal: AbortSignal;
  onNotice(message: string): void;
}

/** Takes drafts until `signal` aborts. Those under way then go to other workers. */
export async function serve(server: Server, offer: Offer, { slots, signal, onNotice }: Serving): Promise<void> {
  const { workshop, engines, usualEngine } = offer;
  const link = await connect(server);
  const failure = new AbortController();
  const stopping = AbortSignal.any([signal, failure.signal]);
  const workers = await Promise.all(
    [undefined, ...engines].map((engine) =>
      link.sdk.Worker.create({
        ...link.forWorkers,
        taskQueue: draftQueue(workshop.repositoryId, engine),
        activities: draftActivities({
          client: link.client,
          workshop,
          engine: engine ?? usualEngine,
          stopping,
          onNotice,
        }),
        maxConcurrentActivityTaskExecutions: slots,
        maxHeartbeatThrottleInterval: '2 seconds',
      }),
    ),
  );
  const running = workers.map((worker) => worker.run().catch((error) => failure.abort(error)));
  onNotice(`Offering ${engines.join(', ')} through ${server.address}.`);
  if (!stopping.aborted) await once(stopping, 'abort');
  for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
  await Promise.all(running);
  await link.close();
  failure.signal.throwIfAborted();
}
