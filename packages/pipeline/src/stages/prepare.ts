import { assessPrompt } from '../heuristics/index.ts';
import type { Turn } from '../turn.ts';
import { type Briefing, enhance, NO_BRIEFING } from './enhance.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import { BARE_DEMAND, type Demand, demandOf } from './route.ts';

export const BARE = 'The pipeline is off.';

export interface Preparation {
  evaluation: Evaluation;
  briefing: Briefing;
  demand: Demand;
}

/** The stages before a worker is chosen. */
export async function prepare(turn: Turn): Promise<Preparation> {
  if (turn.pipeline.settings.isBare) {
    for (const name of ['evaluate', 'enhance', 'route'] as const) await turn.skip(name, BARE);
    const evaluation = assessPrompt(turn.prompt);
    turn.record.kind = evaluation.kind;
    return { evaluation, briefing: NO_BRIEFING, demand: BARE_DEMAND };
  }
  const evaluation = await evaluate(turn);
  const briefing = await enhance(turn, evaluation);
  const demand = demandOf(evaluation, briefing.strongPaths);
  turn.record.tier = demand.tier ?? turn.record.tier;
  return { evaluation, briefing, demand };
}
