import { setMaxListeners } from 'node:events';
import { type AtrisEvent, type Listener, messageOf } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { DispatchContext } from '../context.ts';
import type { Answer, Job } from '../job.ts';
import { checkPrompt, nextDepth } from '../limits.ts';
import { withPrep } from '../prep.ts';
import { unstartedAnswer } from '../receipts.ts';
import type { Worker } from '../worker.ts';
import { type FanPlanOptions, type PlannedSlot, planFan } from './plan.ts';
import { checkRunId, type RunFile, RunFolder } from './run-folder.ts';

const EXIT_CODES: Partial<Record<Answer['status'], number>> = { ok: 0, timeout: 124, cancelled: 130 };
const NOT_INSTALLED_EXIT_CODE = 127;

export interface SlotAnswer extends Answer {
  slot: string;
  /** Where a slot that edited its own worktree left its work. */
  branch?: string | null;
}

/** Runs a slot's job somewhere of its own, such as a worktree. */
export type SlotPlace = (
  job: Job,
  label: string,
  run: (job: Job) => Promise<Answer>,
) => Promise<Omit<SlotAnswer, 'slot'>>;

export interface FanOptions extends FanPlanOptions {
  runId?: string;
  place?: SlotPlace;
  limitsFor(worker: Worker): Limits;
  signal?: AbortSignal;
  onSlots?(names: readonly string[], fanId: string): void;
  onSlotEvent?(slot: string, event: AtrisEvent): ReturnType<Listener>;
}

export interface FanResult {
  id: string;
  dir: string;
  status: RunFile['status'];
  /** Empty after a dry run. */
  slots: SlotAnswer[];
  /** After a dry run, what would have run. */
  planned?: { slot: string; command: string; missing: string | null }[];
}

/** Gives one prompt to several workers at once. No slot's failure touches another. */
export async function fan(context: DispatchContext, options: FanOptions): Promise<FanResult> {
  const { prompt, parent, runId, lane = 'auto', dryRun } = options;
  checkPrompt(prompt);
  nextDepth(context.env);
  if (runId !== undefined) checkRunId(runId);
  const slots = await planFan(context, options);

  const names = slots.map(({ name }) => name);
  const providers = [...new Set(slots.map(({ worker }) => worker.engine.id))];
  const folder = RunFolder.create(parent, context.secrets.mask(prompt), { id: runId, lane, slots: names, providers });
  const where = { id: folder.run.run_id, dir: folder.dir };
  for (const { meta } of slots) folder.writeSlot(meta);
  if (dryRun) {
    folder.finish('ok');
    const planned = slots.map(({ name, meta, worker }) => ({ slot: name, command: meta.cmd, missing: worker.missing }));
    return { ...where, status: 'ok', slots: [], planned };
  }

  options.onSlots?.(names, where.id);
  if (options.signal) setMaxListeners(0, options.signal);
  const run = withPrep(context);
  const answers = await Promise.all(slots.map((slot) => runSlot(context, { ...slot, folder, run }, options)));
  const answered = answers.filter(({ status }) => status === 'ok').length;
  folder.finish(answered === answers.length ? 'ok' : answered > 0 ? 'partial' : 'failed');
  return { ...where, status: folder.run.status, slots: answers };
}

interface SlotRun extends PlannedSlot {
  folder: RunFolder;
  run(job: Job): Promise<Answer>;
}

async function runSlot(
  context: DispatchContext,
  { name, worker, conversation, folder, meta, cliCommand, run }: SlotRun,
  options: FanOptions,
): Promise<SlotAnswer> {
  const { prompt, access, lane, signal, place } = options;
  const onEvent: Listener = (event) => {
    // At once, so that the folder of a fan that gets killed still leads to each slot's work and session.
    if (event.type === 'run-start')
      folder.writeSlot(Object.assign(meta, { cwd: event.receipt.cwd, run: event.receipt.id }));
    if (event.type === 'session') folder.writeSlot(Object.assign(meta, { session_id: event.id }));
    if (event.type === 'text') folder.append(name, 'stdout', event.text);
    if (event.type === 'output') folder.append(name, 'stderr', event.text);
    return options.onSlotEvent?.(name, event);
  };
  const job: Job = {
    kind: options.writes ? 'build' : 'ask',
    worker,
    prompt,
    cwd: context.cwd,
    access,
    lane,
    conversation,
    limits: options.limitsFor(worker),
    signal,
    onEvent,
  };
  if (lane === 'acp' && conversation && !conversation.resume && !options.new)
    await onEvent({
      type: 'notice',
      message: `${name} has no earlier conversation in this folder, so this is a new one.`,
    });
  const running: ReturnType<SlotPlace> =
    place && !worker.missing ? place(job, `${folder.run.run_id}-${name}`, run) : run(job);
  const answer = await running.catch(async (error): ReturnType<SlotPlace> => {
    const receipt = unstartedAnswer(context.secrets, job, messageOf(error));
    await onEvent({ type: 'run-end', receipt });
    return receipt;
  });

  const { id, status, message, sessionId, model, elapsedMs, cwd, branch } = answer;
  if (message) folder.append(name, 'stderr', `atris: ${message}\n`);
  if (answer.lane === 'acp' && sessionId) folder.writeSession(name, { sessionId, cwd });
  const fellBack = meta.engine === 'acp' && answer.laneFallback;
  folder.writeSlot({
    ...meta,
    ...(fellBack && { engine: answer.lane, lane_fallback: fellBack, cmd: cliCommand() }),
    cwd,
    status,
    session_id: sessionId ?? undefined,
    resumed: answer.resumed || undefined,
    model: model.used ?? model.asked ?? undefined,
    branch: branch ?? undefined,
    run: id || undefined,
    ended_at: new Date().toISOString(),
    duration_ms: elapsedMs,
    exit_code: worker.missing ? NOT_INSTALLED_EXIT_CODE : (EXIT_CODES[status] ?? 1),
  });
  return { ...answer, slot: name };
}
