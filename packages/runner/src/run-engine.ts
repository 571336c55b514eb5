import type { Engine, EngineRequest, Refusal, Usage } from '@atris/core';
import { runCliLane } from './cli-lane.ts';
import { runInProcessLane } from './in-process-lane.ts';
import { Supervision } from './supervision.ts';
import type { Turn } from './turn.ts';
import type { RunOptions, Verdict } from './types.ts';

export interface RunResult extends Verdict {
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
  try {
    if (engine.cli) await runCliLane(engine.cli, options, supervision);
    else if (engine.inProcess) await runInProcessLane(engine.inProcess, options, supervision);
    else
      supervision.receive({
        type: 'failed',
        status: 'unavailable',
        message: 'It has no lane that atris can run.',
      });
  } finally {
    supervision.dispose();
  }
  const { turn } = supervision;
  const { sessionId, usage, toolCalls, retries, denied } = turn;
  return {
    ...(supervision.verdict ?? judgeTurn(turn, engine, request)),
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

function judgeTurn({ conclusion, model: used }: Turn, engine: Engine, { model: asked }: EngineRequest): Verdict {
  if (typeof conclusion === 'object') return conclusion;
  if (asked && used && !(engine.isSameModel?.(asked, used) ?? asked === used)) {
    return { status: 'failed', message: `It answered with ${used}, not with ${asked} as asked.` };
  }
  return { status: 'ok', message: null };
}
