import { setMaxListeners } from 'node:events';
import { type Access, AtrisError, type AtrisEvent, type Listener, messageOf, shellWord } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { DispatchContext } from '../context.ts';
import type { Answer, Job } from '../job.ts';
import { checkPrompt, nextDepth } from '../limits.ts';
import { withPrep } from '../prep.ts';
import type { Needs } from '../readiness.ts';
import { unstartedAnswer } from '../receipts.ts';
import type { Worker } from '../worker.ts';
import { checkRunId, type RunFile, RunFolder, type SlotFile } from './run-folder.ts';
import { planSlots, type Slot, type SlotChoice } from './slots.ts';

export const NO_ACP = 'this version of atris has no ACP lane';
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

export interface FanOptions extends SlotChoice, Partial<Needs> {
  prompt: string;
  /** The folder that gets the run's own. */
  parent: string;
  runId?: string;
  lane?: 'auto' | 'cli' | 'acp';
  dryRun?: boolean;
  access: Access;
  place?: SlotPlace;
  limitsFor(worker: Worker): Limits;
  signal?: AbortSignal;
  onSlots?(names: readonly string[]): void;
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
  const { prompt, parent, runId, lane = 'auto', dryRun = false, writes = false, refusalOf } = options;
  checkPrompt(prompt);
  nextDepth(context.env);
  if (runId !== undefined) checkRunId(runId);
  const slots = await planSlots(context, options, { writes, refusalOf });
  if (lane === 'acp') throw new AtrisError('no-engine', `Cannot use --lane acp: ${NO_ACP}. Use --lane cli.`);

  const names = slots.map(({ name }) => name);
  const providers = [...new Set(slots.map(({ worker }) => worker.engine.id))];
  const folder = RunFolder.create(parent, context.secrets.mask(prompt), { id: runId, lane, slots: names, providers });
  const where = { id: folder.run.run_id, dir: folder.dir };
  const metas = slots.map((slot) => describeSlot(context, slot, options));
  for (const meta of metas) folder.writeSlot(meta);
  if (dryRun) {
    folder.finish('ok');
    const planned = metas.map(({ slot, cmd }, index) => ({
      slot,
      command: cmd,
      missing: slots[index]?.worker.missing ?? null,
    }));
    return { ...where, status: 'ok', slots: [], planned };
  }

  options.onSlots?.(names);
  if (options.signal) setMaxListeners(0, options.signal);
  const run = withPrep(context);
  const answers = await Promise.all(
    slots.map((slot, index) => runSlot(context, { ...slot, folder, meta: metas[index] as SlotFile, run }, options)),
  );
  const answered = answers.filter(({ status }) => status === 'ok').length;
  folder.finish(answered === answers.length ? 'ok' : answered > 0 ? 'partial' : 'failed');
  return { ...where, status: folder.run.status, slots: answers };
}

interface SlotRun extends Slot {
  folder: RunFolder;
  meta: SlotFile;
  run(job: Job): Promise<Answer>;
}

async function runSlot(
  context: DispatchContext,
  { name, worker, folder, meta, run }: SlotRun,
  options: FanOptions,
): Promise<SlotAnswer> {
  const { prompt, access, signal, place } = options;
  const onEvent: Listener = (event) => {
    // At once, so that the folder of a fan that gets killed still leads to each slot's work.
    if (event.type === 'run-start') folder.writeSlot({ ...meta, cwd: event.receipt.cwd, run: event.receipt.id });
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
    limits: options.limitsFor(worker),
    signal,
    onEvent,
  };
  const running: ReturnType<SlotPlace> =
    place && !worker.missing ? place(job, `${folder.run.run_id}-${name}`, run) : run(job);
  const answer = await running.catch(async (error): ReturnType<SlotPlace> => {
    const receipt = unstartedAnswer(context.secrets, job, messageOf(error));
    await onEvent({ type: 'run-end', receipt });
    return receipt;
  });

  const { id, status, message, sessionId, model, elapsedMs, cwd, branch } = answer;
  if (message) folder.append(name, 'stderr', `atris: ${message}\n`);
  folder.writeSlot({
    ...meta,
    cwd,
    status,
    session_id: sessionId ?? undefined,
    model: model.used ?? model.asked ?? undefined,
    branch: branch ?? undefined,
    run: id || undefined,
    ended_at: new Date().toISOString(),
    duration_ms: elapsedMs,
    exit_code: worker.missing ? NOT_INSTALLED_EXIT_CODE : (EXIT_CODES[status] ?? 1),
  });
  return { ...answer, slot: name };
}

function describeSlot(context: DispatchContext, { name, worker }: Slot, options: FanOptions): SlotFile {
  const { lane = 'auto', dryRun = false } = options;
  const started = new Date().toISOString();
  return {
    provider: worker.engine.id,
    slot: name,
    engine: worker.engine.cli ? 'cli' : 'in-process',
    lane_fallback: lane === 'auto' && worker.engine.acp ? NO_ACP : undefined,
    cmd: context.secrets.mask(commandOf(context, worker, options)),
    cwd: context.cwd,
    started_at: started,
    ended_at: dryRun ? started : null,
    duration_ms: dryRun ? 0 : null,
    exit_code: dryRun ? 0 : null,
    dry_run: dryRun,
  };
}

/** For a person to read. The prompt is no part of it, and the run's own scratch folder has a stand-in name. */
function commandOf(
  { cwd, env }: DispatchContext,
  { engine, binary, model, effort }: Worker,
  { prompt, access }: FanOptions,
): string {
  try {
    const args = engine.cli?.invoke({ prompt, cwd, access, model, effort }, { env, scratchDir: '/SCRATCH' }).args ?? [];
    return [binary ?? engine.cli?.binary ?? engine.id, ...args].map(shellWord).join(' ');
  } catch (error) {
    return `# ${messageOf(error)}`;
  }
}
