import type { PlannedTask, Tier } from '@atris/core';
import type { Worker } from '@atris/dispatch';
import { priceOf } from '../budget.ts';
import { CHARACTERS_PER_TOKEN } from '../stages/enhance.ts';
import type { Turn } from '../turn.ts';

const TURNS_LOOKED_AT = 50;

/** What is about to run. */
export interface Scope {
  original: string;
  /** As the worker will get it. */
  enhanced: string;
  engine: string;
  model: string | null;
  tier: Tier;
  tasks: readonly PlannedTask[];
  /** `history` is the median of this worker's recent runs here. `prompt` is the price of reading the prompt once. */
  estimate: { usd: number; from: 'history' | 'prompt' } | null;
}

export function scopeOf(turn: Turn, worker: Worker, enhanced: string): Scope {
  const { prompt, record, context } = turn;
  const tasks = record.plan ?? [];
  const estimate = estimateFor(turn, worker, enhanced);
  return {
    original: context.secrets.mask(prompt),
    enhanced: context.secrets.mask(enhanced),
    engine: worker.engine.id,
    model: worker.model ?? null,
    tier: record.tier,
    tasks,
    estimate: estimate && { ...estimate, usd: estimate.usd * Math.max(1, tasks.length) },
  };
}

function estimateFor({ context, record }: Turn, worker: Worker, prompt: string): Scope['estimate'] {
  const costs = context.store.turns
    .list(context.root, TURNS_LOOKED_AT)
    .filter(({ kind, tier }) => kind === record.kind && tier === record.tier)
    .flatMap(({ trail }) => trail)
    .flatMap(({ name, engine, usage }) =>
      name === 'execute' && engine === worker.engine.id ? (usage.costUsd ?? []) : [],
    )
    .sort((a, b) => a - b);
  const median = costs[costs.length >> 1];
  if (median !== undefined) return { usd: median, from: 'history' };
  const price = priceOf(context, worker, worker.model);
  return price ? { usd: (prompt.length / CHARACTERS_PER_TOKEN) * (price.input / 1e6), from: 'prompt' } : null;
}
