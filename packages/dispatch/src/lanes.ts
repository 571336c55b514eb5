import { AtrisError } from '@atris/core';
import { type AgentProgram, locateAgent, overrideVariable } from '@atris/runner';
import type { DispatchContext } from './context.ts';
import type { Job, Lane } from './job.ts';
import { isUnderEngine } from './limits.ts';
import type { Worker } from './worker.ts';

export interface LanePlan {
  /** Present when the run takes the ACP lane. */
  agent?: AgentProgram;
  /** Whether the CLI takes over if the agent cannot be given the prompt. */
  hasFallback: boolean;
  /** Why `auto` takes the CLI, though the engine has an ACP agent. */
  reason?: string;
}

type LaneNeeds = Pick<Job, 'worker' | 'lane' | 'conversation'> & {
  inOwnFolder: boolean;
  /** How much the run depends on an agent that asks before each edit and command. */
  asking?: 'required' | 'preferred';
};

/** Defining an agent in the settings is the user's word that it asks. */
export function hasAskingAgent({ engine, entry }: Worker): boolean {
  return Boolean(engine.acp && (engine.acp.asksFirst || entry.source === 'settings'));
}

/** Refuses a lane that was asked for by name and is not there. */
export function planLane(context: DispatchContext, needs: LaneNeeds): LanePlan {
  const { id, abilities, acp, cli, inProcess } = needs.worker.engine;
  const hasOtherLane = Boolean(cli ?? inProcess);
  const lane = needs.lane ?? (hasOtherLane ? defaultLane(context) : 'auto');
  if (lane === 'cli' && !hasOtherLane) throw new AtrisError('no-engine', `${id} speaks only ACP; leave out the lane.`);
  if (lane === 'cli' || (lane === 'auto' && !acp)) return { hasFallback: false };

  const agent = locateAgent(needs.worker.engine, context.env);
  if (typeof agent === 'string') {
    if (lane === 'acp') throw new AtrisError('no-engine', `Cannot use the ACP lane: ${agent}. Use --lane auto.`);
    return { hasFallback: false, reason: agent };
  }
  const onlyAgentResumes = needs.conversation?.resume && !abilities.resumes;
  if (lane === 'acp' || !hasOtherLane || onlyAgentResumes) return { agent, hasFallback: false };
  const reason = reasonForCli(context, needs);
  return reason ? { hasFallback: false, reason } : { agent, hasFallback: needs.asking !== 'required' };
}

function defaultLane({ env }: DispatchContext): Lane {
  const lane = env.ATRIS_LANE?.trim().toLowerCase() || 'auto';
  if (lane === 'auto' || lane === 'cli') return lane;
  throw new AtrisError('settings', 'ATRIS_LANE must be auto or cli.');
}

function reasonForCli(context: DispatchContext, needs: LaneNeeds): string | undefined {
  const { env } = context;
  const { worker, inOwnFolder } = needs;
  const variable = overrideVariable(worker.engine.id);
  // Whoever names an ACP command means it to be used.
  const isChosen = Boolean(env[`${variable}_ACP`]);
  // Needing an agent that asks outweighs the reasons which are only about speed or convenience.
  const mustAsk = Boolean(needs.asking) && hasAskingAgent(worker);
  if (worker.missing) return 'the engine is not installed';
  if (inOwnFolder && !mustAsk) return 'the run has a folder of its own, so a warm process would serve no other';
  if (isUnderEngine(env)) return "atris was called by an engine, and nothing may outlast that engine's run";
  if (isChosen || wasOnAcp(context, needs)) return undefined;
  if (env[variable]) return `${variable} names the program, and ${variable}_ACP no agent`;
  return mustAsk ? undefined : worker.engine.acp?.avoid?.(worker);
}

/** A vendor's CLI cannot always read what its agent added to a conversation. */
function wasOnAcp({ store, cwd }: DispatchContext, { worker, conversation }: LaneNeeds): boolean {
  if (!conversation?.resume) return false;
  const place = { engine: worker.engine.id, folder: cwd, seat: conversation.seat };
  const lastRun = store.conversations.find(place, conversation.resume)?.lastRun;
  return lastRun !== undefined && store.runs.get(lastRun)?.lane === 'acp';
}
