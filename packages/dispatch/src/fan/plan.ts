import { type Access, AtrisError, messageOf, shellWord } from '@atris/core';
import { argumentsOf, laneOf } from '@atris/runner';
import type { DispatchContext } from '../context.ts';
import type { Job, Lane } from '../job.ts';
import { type LanePlan, planLane } from '../lanes.ts';
import type { Needs } from '../readiness.ts';
import { type Handle, type HandlePlaces, handlesOfRun, lastSession, sessionFor } from './handles.ts';
import type { SlotFile } from './run-folder.ts';
import { planSlots, type Slot, type SlotChoice } from './slots.ts';

export interface FanPlanOptions extends SlotChoice, Partial<Needs>, HandlePlaces {
  prompt: string;
  access: Access;
  lane?: Lane;
  /** On the lane `acp`, start a conversation and do not continue the last. */
  new?: boolean;
  /** Continue the conversations of this run, or of the note at this path. */
  resume?: string;
  inWorktrees?: boolean;
  /** Set when there may be only one slot. */
  single?: boolean;
  dryRun?: boolean;
}

export interface PlannedSlot extends Slot {
  conversation: Job['conversation'];
  meta: SlotFile;
  /** For a person to read. */
  cliCommand(): string;
}

/** Decides each slot's worker, lane and conversation. All that can be refused is, before anything starts. */
export async function planFan(context: DispatchContext, options: FanPlanOptions): Promise<PlannedSlot[]> {
  const { resume, inWorktrees, writes = false, refusalOf } = options;
  if (resume !== undefined && options.new) throw new AtrisError('usage', '--new and --resume contradict; give one.');
  if (resume !== undefined && inWorktrees)
    throw new AtrisError('usage', 'A conversation is tied to its folder, so --resume cannot go on in a new worktree.');
  const handles = resume === undefined ? undefined : await handlesOfRun(context, resume, options);
  const slots = await planSlots(context, { ...options, ...teamOf(handles, options) }, { writes, refusalOf });
  if (options.single && slots.length > 1)
    throw new AtrisError(
      'usage',
      `${resume} had several slots; name one engine with -p, or resume them all with \`fan\`.`,
    );

  return Promise.all(
    slots.map(async (found) => {
      const continuesLast = options.lane === 'acp' && !options.new && !inWorktrees;
      const last = continuesLast && !handles ? await lastSession(context, found, options) : undefined;
      const session = handles ? sessionFor(found, slots, handles) : last;
      const conversation = inWorktrees ? undefined : { seat: found.seat, resume: session };
      const plan = planLane(context, { ...found, conversation, lane: options.lane, inOwnFolder: Boolean(inWorktrees) });
      // An ACP agent may be installed without the vendor's CLI.
      const slot = plan.agent ? { ...found, worker: { ...found.worker, missing: null } } : found;
      const { id, abilities } = slot.worker.engine;
      if (session && !plan.agent && !abilities.resumes)
        throw new AtrisError('usage', `${id} cannot continue a conversation on this lane; leave out --resume.`);
      return { ...slot, conversation, ...describe(context, slot, plan, { ...options, resume: session }) };
    }),
  );
}

/** A resumed run names its own engines. */
function teamOf(handles: readonly Handle[] | undefined, { providers, job }: SlotChoice): SlotChoice {
  if (!handles || providers?.length || job !== undefined) return {};
  const engines = [...new Set(handles.map(({ engine }) => engine))];
  return { providers: engines, workers: engines.length === 1 ? handles.length : undefined };
}

/** The prompt is no part of a command, and the run's own scratch folder has a stand-in name. */
function describe(
  { cwd, env, secrets }: DispatchContext,
  { name, worker: { engine, binary, model, effort } }: Slot,
  { agent, reason, hasFallback }: LanePlan,
  { prompt, access, resume, dryRun = false }: FanPlanOptions,
): Pick<PlannedSlot, 'meta' | 'cliCommand'> {
  const request = { prompt, cwd, access, model, effort, resume };
  const runContext = { env, scratchDir: '/SCRATCH' };
  const line = (words: string[]): string => secrets.mask(words.map(shellWord).join(' '));
  const cliCommand = (): string => {
    try {
      return line([binary ?? engine.cli?.binary ?? engine.id, ...(engine.cli?.invoke(request, runContext).args ?? [])]);
    } catch (error) {
      return secrets.mask(`# ${messageOf(error)}`);
    }
  };
  const lane = (): Pick<SlotFile, 'engine' | 'lane_fallback' | 'cmd'> => {
    const other = laneOf(engine, false);
    if (!agent || !engine.acp) return { engine: other, lane_fallback: reason, cmd: cliCommand() };
    try {
      return { engine: 'acp', cmd: line([agent.file, ...argumentsOf(agent, engine.acp.invoke(request, runContext))]) };
    } catch (error) {
      if (hasFallback) return { engine: other, lane_fallback: messageOf(error), cmd: cliCommand() };
      throw new AtrisError('no-engine', `Cannot use the ACP lane for ${engine.id}: ${messageOf(error)}`);
    }
  };
  const started = new Date().toISOString();
  const meta = {
    provider: engine.id,
    slot: name,
    ...lane(),
    cwd,
    started_at: started,
    ended_at: dryRun ? started : null,
    duration_ms: dryRun ? 0 : null,
    exit_code: dryRun ? 0 : null,
    dry_run: dryRun,
  };
  return { meta, cliCommand };
}
