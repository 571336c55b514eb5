import type { Tier } from '@atris/core';
import { atTier, nameOf, tierOf, type Worker } from '@atris/dispatch';
import { type Floor, floorOfFiles } from '../heuristics/index.ts';
import type { Turn } from '../turn.ts';

/** How capable a worker the work needs. */
export interface Demand {
  /** Absent for a bare turn, whose worker keeps its usual model. */
  tier?: Tier;
  reason: string;
  floor?: Floor;
  /** The roster's job, unless the user names one. */
  usualJob: 'small build' | 'build';
}

export const BARE_DEMAND: Demand = { reason: '', usualJob: 'build' };

/** The floor is one-way: words or files lift the work to `precise`, and nothing lowers it again. */
export function demandOf(wanted: { tier: Tier; reason: string; floor?: Floor }, paths: readonly string[]): Demand {
  const floor = wanted.floor ?? floorOfFiles(paths);
  if (floor)
    return {
      tier: 'precise',
      reason: `the floor for ${floor.area} work: ${floor.evidence}`,
      floor,
      usualJob: 'build',
    };
  return { tier: wanted.tier, reason: wanted.reason, usualJob: wanted.tier === 'fast' ? 'small build' : 'build' };
}

/** Gives the selector's pick its model for the tier. A model that the user pinned is kept. */
export async function route(
  turn: Turn,
  { tier, reason, floor }: Demand,
  picked: Worker,
  part?: string,
): Promise<Worker> {
  if (!tier) return picked;
  return turn.stage(
    'route',
    async ({ stage }) => {
      const worker = await atTier(turn.context, picked, tier);
      const name = nameOf({ engine: worker.engine.id, model: worker.model });
      Object.assign(stage, {
        engine: worker.engine.id,
        model: worker.model ?? null,
        detail: `${tier} tier (${reason})`,
      });
      if (!floor) return worker;

      const own = tierOf(worker);
      const isMet = own ? own === 'precise' : null;
      // Of several workers, the weakest counts.
      const all = [isMet, turn.record.floor ? turn.record.floor.isMet : true];
      turn.record.floor = {
        ...turn.context.secrets.maskFields(floor),
        isMet: all.includes(false) ? false : all.includes(null) ? null : true,
      };
      if (isMet === false)
        await turn.notice(
          `${name} is below the floor: ${floor.area} work calls for a precise model. It is pinned, so it is kept.`,
        );
      if (isMet === null) stage.detail += `; ${name} has no known tier, so it may be below the floor`;
      return worker;
    },
    { part },
  );
}
