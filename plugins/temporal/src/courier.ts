import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { AtrisError } from '@atris/core';
import type { Courier, CourierLine, Ticket } from '@atris/sdk';
import type { WorkflowHandle } from '@temporalio/client';
import { connect, type Link, type Server } from './connection.ts';
import { BUILD_LIFETIME, type BuilderActivities, draftQueue, type Outcome } from './names.ts';
import { watchWaiting } from './waiting.ts';

const CALL_MS = 10_000;
// A server ends a workflow at 51,200 events or 10,000 signals, and a draft takes about a dozen events.
const DRAFTS_PER_WORKFLOW = 1000;

interface Part {
  workflow: WorkflowHandle;
  ended: Promise<Outcome>;
}

/** For the `courier` option of a build. */
export function temporalCourier(server: Server, draftsPerWorkflow: number = DRAFTS_PER_WORKFLOW): Courier {
  return {
    async open({ id, repository }) {
      const link = await connect(server);
      return openLine(link, `atris-build-${id}`, repository, draftsPerWorkflow).catch(async (error) => {
        await link.close().catch(() => {});
        throw error;
      });
    },
  };
}

/** The workflow runs in this process, on a queue of its own, so no worker's death can hold it up. */
async function openLine(link: Link, name: string, repository: string, draftsPerWorkflow: number): Promise<CourierLine> {
  const { client, sdk } = link;
  const waiting = new Map<string, (outcome: Outcome) => void>();
  const activities: BuilderActivities = { report: async (id, outcome) => waiting.get(id)?.(outcome) };
  // Not the build's name alone, or a resumed build would answer for the workflows of its killed process.
  const ownQueue = `${name}/${randomUUID()}`;
  const host = await sdk.Worker.create({
    ...link.forWorkers,
    taskQueue: ownQueue,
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
  const startPart = async (index: number): Promise<Part> => {
    const workflowId = index === 0 ? name : `${name}-${index + 1}`;
    const workflow = await briefly(() =>
      client.workflow.start('atrisBuild', {
        workflowId,
        taskQueue: ownQueue,
        // A resumed build ends what its killed process left behind.
        workflowIdConflictPolicy: 'TERMINATE_EXISTING',
        workflowExecutionTimeout: BUILD_LIFETIME,
      }),
    );
    const ended = Promise.race([workflow.result(), hosting])
      .catch(() => {})
      .then(() => ({ failure: `the workflow ${workflowId} was ended, or its server is gone` }));
    return { workflow, ended };
  };
  const parts = [startPart(0)];
  await parts[0]?.catch(async (error) => {
    await stopHosting();
    throw error;
  });
  let sent = 0;
  const nextPart = (): Promise<Part> => {
    const index = Math.floor(sent++ / draftsPerWorkflow);
    // A start that failed is tried again for the next draft.
    parts[index] = parts[index]?.catch(() => startPart(index)) ?? startPart(index);
    return parts[index];
  };

  const send: CourierLine['send'] = async ({ id, engine }: Ticket, { signal, onNotice }) => {
    const { workflow, ended } = await nextPart();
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
      const finish = async (part: Promise<Part>): Promise<void> => {
        const { workflow } = await part;
        await workflow.signal('finish');
        await workflow.result();
      };
      await briefly(() => Promise.allSettled(parts.map(finish)));
      await stopHosting();
      await link.close();
    },
  };
}
