import { fileURLToPath } from 'node:url';
import { AtrisError } from '@atris/core';
import type { Courier, CourierLine, Ticket } from '@atris/sdk';
import type { WorkflowHandle } from '@temporalio/client';
import { connect, type Link, type Server } from './connection.ts';
import { type BuilderActivities, draftQueue, type Outcome } from './names.ts';
import { watchWaiting } from './waiting.ts';

const CALL_MS = 10_000;

/** For the `courier` option of a build. */
export function temporalCourier(server: Server): Courier {
  return {
    async open({ id, repository }) {
      const link = await connect(server);
      return openLine(link, `atris-build-${id}`, repository).catch(async (error) => {
        await link.close().catch(() => {});
        throw error;
      });
    },
  };
}

/** The workflow runs in this process, on a queue of its own, so no worker's death can hold it up. */
async function openLine(link: Link, workflowId: string, repository: string): Promise<CourierLine> {
  const { client, sdk } = link;
  const waiting = new Map<string, (outcome: Outcome) => void>();
  const activities: BuilderActivities = { report: async (id, outcome) => waiting.get(id)?.(outcome) };
  const host = await sdk.Worker.create({
    ...link.forWorkers,
    taskQueue: workflowId,
    workflowsPath: fileURLToPath(new URL('workflow.js', import.meta.url)),
    activities,
  });
  const hosting = host.run();
  const stopHosting = async (): Promise<void> => {
    if (host.getState() === 'RUNNING') host.shutdown();
    await hosting.catch(() => {});
  };
  const briefly = <Result>(call: () => Promise<Result>): Promise<Result> =>
    client.withDeadline(Date.now() + CALL_MS, call);
  const workflow: WorkflowHandle = await briefly(() =>
    client.workflow.start('atrisBuild', {
      workflowId,
      taskQueue: workflowId,
      // A resumed build ends what its killed process left behind.
      workflowIdConflictPolicy: 'TERMINATE_EXISTING',
      workflowExecutionTimeout: '7 days',
    }),
  ).catch(async (error) => {
    await stopHosting();
    throw error;
  });
  const ended: Promise<Outcome> = Promise.race([workflow.result(), hosting])
    .catch(() => {})
    .then(() => ({ failure: `the workflow ${workflowId} was ended, or its server is gone` }));

  const send: CourierLine['send'] = async ({ id, engine }: Ticket, { signal, onNotice }) => {
    signal.throwIfAborted();
    const taskQueue = draftQueue(repository, engine);
    const reported = new Promise<Outcome>((resolve) => waiting.set(id, resolve));
    const cancel = (): void => waiting.get(id)?.({ failure: 'cancelled' });
    signal.addEventListener('abort', cancel);
    const stopWatching = watchWaiting(client, { taskQueue, engine }, onNotice);
    try {
      await briefly(() => workflow.signal('draft', { id, taskQueue }));
      const outcome = await Promise.race([reported, ended]);
      if (signal.aborted) await briefly(() => workflow.signal('cancel', id));
      signal.throwIfAborted();
      if ('failure' in outcome) throw new AtrisError('failed', `No worker finished it (${outcome.failure}).`);
      return outcome.tryNumber;
    } finally {
      stopWatching();
      signal.removeEventListener('abort', cancel);
      waiting.delete(id);
    }
  };

  return {
    send,
    async close() {
      // The results stand, whether or not the server hears of the end.
      await briefly(async () => {
        await workflow.signal('finish');
        await workflow.result();
      }).catch(() => {});
      await stopHosting();
      await link.close();
    },
  };
}
