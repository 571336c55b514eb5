import type { Engine, EngineRequest, Receipt, Refusal, Usage } from '@atris/core';
import { runAcpLane } from './acp/lane.ts';
import { runCliLane } from './cli-lane.ts';
import { runInProcessLane } from './in-process-lane.ts';
import { Supervision } from './supervision.ts';
import type { Turn } from './turn.ts';
import type { RunOptions, Verdict } from './types.ts';

interface Route {
  lane: Receipt['lane'];
  /** Why the CLI took over from the ACP lane. */
  laneFallback?: string;
  /** The process of the ACP agent that answered. */
  agentPid?: number;
}

export interface RunResult extends Verdict, Route {
  text: string;
  textTruncated: boolean;
  sessionId: string | null;
  modelUsed: string | null;
  usage: Usage;
  toolCalls: number;
  retries: number;
  denied: Refusal[];
}

/** Runs one engine, once. The engine's failures are statuses; only a failure of atris's own rejects. */
export async function runEngine(options: RunOptions): Promise<RunResult> {
  const { engine, request } = options;
  const supervision = new Supervision(options);
  const route = await runOnLane(options, supervision).finally(() => supervision.dispose());
  const { turn } = supervision;
  const { sessionId, usage, toolCalls, retries, denied } = turn;
  return {
    ...(supervision.verdict ?? judgeTurn(turn, engine, request)),
    ...route,
    text: turn.answer.trimEnd(),
    textTruncated: turn.answerTruncated,
    modelUsed: turn.model,
    sessionId,
    usage,
    toolCalls,
    retries,
    denied,
  };
}

async function runOnLane(options: RunOptions, supervision: Supervision): Promise<Route> {
  const { engine, acp } = options;
  let narrowed: RunOptions | undefined;
  const unwatched = (): RunOptions => (narrowed ??= narrow(options, supervision));
  let laneFallback: string | undefined;
  if (acp && engine.acp) {
    const { obstacle, pid } = await runAcpLane(engine.acp, acp, acp.asksFirst ? options : unwatched(), supervision);
    if (!acp.hasFallback) supervision.verdict ??= obstacle;
    if (!obstacle || supervision.verdict) return { lane: 'acp', agentPid: pid };
    laneFallback = obstacle.message;
  }
  if (engine.cli) await runCliLane(engine.cli, unwatched(), supervision);
  else if (engine.inProcess) await runInProcessLane(engine.inProcess, options, supervision);
  else
    supervision.receive({ type: 'failed', status: 'unavailable', message: `${engine.acp?.binary} is not installed.` });
  return { lane: laneOf(engine, false), laneFallback };
}

function narrow(options: RunOptions, supervision: Supervision): RunOptions {
  if (!options.unwatched) return options;
  const { access, notice } = options.unwatched;
  if (notice) supervision.receive({ type: 'notice', message: notice });
  return { ...options, request: { ...options.request, access } };
}

export function laneOf({ cli, inProcess }: Engine, overAcp: boolean): Receipt['lane'] {
  if (overAcp || !(cli || inProcess)) return 'acp';
  return cli ? 'cli' : 'in-process';
}

function judgeTurn(turn: Turn, engine: Engine, { model: asked, resume }: EngineRequest): Verdict {
  const { conclusion, model: used, sessionId } = turn;
  if (typeof conclusion === 'object') return conclusion;
  if (!conclusion) return { status: 'failed', message: 'It ended without a result.' };
  if (resume && sessionId && sessionId !== resume) {
    return { status: 'failed', message: `It answered in a new conversation, not in ${resume} as asked.` };
  }
  if (asked && used && !(engine.isSameModel?.(asked, used) ?? asked === used)) {
    return { status: 'failed', message: `It answered with ${used}, not with ${asked} as asked.` };
  }
  return { status: 'ok', message: null };
}
