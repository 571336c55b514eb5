import { messageOf, type Receipt, type RunEvent } from '@atris/core';
import { freeSession, runEngine } from '@atris/runner';
import { makePrivateFolder } from '@atris/store';
import { createSnapshot } from '@atris/workspace';
import { accountForRun, withoutVariables } from './account.ts';
import type { DispatchContext } from './context.ts';
import { ConversationTurn, continuedConversation } from './conversation.ts';
import { guardsOn, planEnforcement } from './guards/enforce.ts';
import { planGatedLane } from './guards/lane.ts';
import { placeOf } from './guards/place.ts';
import { updateHealth } from './health.ts';
import type { Answer, Job } from './job.ts';
import { nextDepth } from './limits.ts';
import { EventMask } from './masked-events.ts';
import { draftReceipt, outcomeOf } from './receipts.ts';
import type { Worker } from './worker.ts';

const CANCEL_POLL_MS = 200;

/** The one way to an engine: every run is recorded before it starts, masked, logged and cancellable. */
export async function dispatch(context: DispatchContext, job: Job): Promise<Answer> {
  const { store, secrets } = context;
  const start = performance.now();
  const ATRIS_DEPTH = nextDepth(context.env);
  const inOwnFolder = job.cwd !== context.cwd;
  const rules = await context.guards?.();
  const guards = guardsOn(job, rules?.guards ?? []);
  const lane = planGatedLane(context, job, guards);
  const account = await accountForRun(context, job.worker);
  const env = {
    ...withoutVariables(job.env ?? context.env, account.withheld),
    ATRIS_DEPTH,
    ...(job.tempDir && { TMPDIR: job.tempDir }),
  };

  const continued = continuedConversation(store, job);
  const { receipt: running, log } = store.runs.start(
    { ...draftReceipt(secrets, job, account.billing, lane), conversation: continued ?? null },
    secrets.mask(job.prompt),
  );
  const turn = new ConversationTurn(store, job, { runId: running.id, id: continued });
  const publish = (events: RunEvent[]): void | Promise<void> => {
    for (const event of events) log.append(event);
    return events.map((event) => job.onEvent?.(event)).findLast(Boolean);
  };
  const mask = new EventMask(secrets);
  const cancel = new AbortController();
  const poll = setInterval(() => store.runs.isCancelRequested(running) && cancel.abort(), CANCEL_POLL_MS);
  const finish = (outcome: Partial<Receipt>): Receipt => {
    const receipt = { ...running, ...outcome, elapsedMs: Math.round(performance.now() - start) };
    store.runs.finish(receipt);
    return receipt;
  };

  try {
    await publish([{ type: 'run-start', receipt: running }]);
    await publish(noticesBefore(context, job.worker).map((message) => ({ type: 'notice', message })));
    const { engine, binary, missing, model, effort } = job.worker;
    const scratchDir = makePrivateFolder(store.runs.scratchDir(running));
    const inSnapshot = running.access === 'snapshot' && !missing;
    const signal = job.signal ? AbortSignal.any([job.signal, cancel.signal]) : cancel.signal;
    const previous = await turn.begin(job, signal);
    const resume = job.conversation?.resume;
    if (resume && !lane.agent) await freeSession(store.home, resume);
    const cwd = inSnapshot ? await createSnapshot(job.cwd, makePrivateFolder(turn.snapshotDir), env) : job.cwd;
    const folders = { userCwd: context.cwd, jobCwd: job.cwd, cwd };
    const guarded = rules && guards.length > 0 ? planEnforcement(job, guards, placeOf(rules.root, folders)) : undefined;
    await publish((guarded?.notices ?? []).map((message) => ({ type: 'notice', message })));
    const result = await runEngine({
      engine,
      binary,
      config: context.choicesFor(engine.id),
      request: {
        prompt: job.prompt,
        cwd,
        access: job.access,
        model,
        effort,
        resume,
        tempDir: job.tempDir,
        ...guarded?.request,
      },
      guardAgainst: guarded?.guardAgainst,
      unwatched: guarded?.unwatched,
      approver: job.approver,
      env,
      scratchDir,
      limits: job.limits,
      toolsFor: context.toolsFor,
      acp: lane.agent && {
        program: lane.agent,
        hasFallback: lane.hasFallback,
        keepWarm: !inOwnFolder,
        turn: { id: running.id, previous },
        store,
        inSnapshot,
        asksFirst: lane.asksFirst,
      },
      signal,
      onEvent(event) {
        turn.observe(event);
        return publish(mask.push(event));
      },
    });
    await publish(mask.flush());
    const receipt = finish(outcomeOf(secrets, job, running, result));
    updateHealth(context, receipt, secrets.mask(result.message ?? ''));
    await publish([{ type: 'run-end', receipt }]);
    const attempts = [{ engine: receipt.engine, status: receipt.status }];
    return { ...receipt, text: secrets.mask(result.text), textTruncated: result.textTruncated, attempts };
  } catch (error) {
    finish({ status: job.signal?.aborted ? 'cancelled' : 'failed', message: secrets.mask(messageOf(error)) });
    throw error;
  } finally {
    clearInterval(poll);
    log.close();
    turn.end();
  }
}

/** An engine's caution is shown once on a machine, before the first run. */
function noticesBefore({ store }: DispatchContext, { engine, skipped, missing }: Worker): string[] {
  const key = `cautioned:${engine.id}`;
  if (!engine.caution || missing || store.preferences().get(key)) return skipped;
  store.preferences().set(key, 'yes');
  return [...skipped, engine.caution];
}
