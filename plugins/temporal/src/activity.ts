import { messageOf } from '@atris/core';
import type { Workshop } from '@atris/sdk';
import { ApplicationFailure, CancelledFailure, Context } from '@temporalio/activity';
import type { Client } from '@temporalio/client';
import type { WorkerActivities } from './names.ts';

const HEARTBEAT_MS = 1000;
const BUILDER_LOOK_MS = 10_000;
const MOST_MISSED_LOOKS = 3;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

interface Bench {
  client: Client;
  workshop: Workshop;
  engine: string | undefined;
  stopping: AbortSignal;
  onNotice(message: string): void;
}

/** What they throw enters the history, so it is fixed text. The reason is shown on this machine. */
export function draftActivities({ client, workshop, engine, stopping, onNotice }: Bench): WorkerActivities {
  return {
    async writeDraft(id) {
      if (!UUID.test(id)) throw ApplicationFailure.nonRetryable('the draft has no valid id');
      const context = Context.current();
      const { attempt, workflowExecution } = context.info;
      const builder = watchBuilder(client, String(workflowExecution?.workflowId));
      // Cancellation reaches an activity only in the answer to a heartbeat.
      const heartbeats = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
      try {
        await workshop.serve(
          { id, engine },
          attempt,
          AbortSignal.any([context.cancellationSignal, builder.gone, stopping]),
        );
        return attempt;
      } catch (error) {
        if (stopping.aborted) throw ApplicationFailure.retryable('its worker was stopped');
        if (context.cancellationSignal.aborted) throw new CancelledFailure('cancelled');
        if (builder.gone.aborted) throw ApplicationFailure.nonRetryable('the building process did not answer');
        onNotice(messageOf(error));
        throw ApplicationFailure.retryable("the worker could not use the git remote; the worker's output says why");
      } finally {
        clearInterval(heartbeats);
        builder.stop();
      }
    },
  };
}

/** A killed build cancels nothing, and its engines must not run on for nobody. */
function watchBuilder(client: Client, workflowId: string): { gone: AbortSignal; stop(): void } {
  const controller = new AbortController();
  let missed = 0;
  const timer = setInterval(async () => {
    missed = await client
      .withDeadline(Date.now() + BUILDER_LOOK_MS, () => client.workflow.getHandle(workflowId).query('alive'))
      .then(
        () => 0,
        () => missed + 1,
      );
    if (missed >= MOST_MISSED_LOOKS) controller.abort();
  }, BUILDER_LOOK_MS);
  return { gone: controller.signal, stop: () => clearInterval(timer) };
}
