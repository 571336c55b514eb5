import type { EngineEvent, EngineRequest } from '@atris/core';
import type { ModelUsage, ResultLine } from './lines.ts';

/** Totals this run's usage over every model, subagents' included, and leaves out a resumed session's past. */
export function createUsageMeter({ resume }: EngineRequest): (result: ResultLine) => EngineEvent[] {
  let entries: ModelUsage[] = [];
  const sum = (count: (entry: ModelUsage) => number): number =>
    entries.reduce((total, entry) => total + count(entry), 0);

  return (result) => {
    entries = resume
      ? [...entries, ...Object.values(result.model_usage_since_last_result ?? {})]
      : Object.values(result.modelUsage ?? {});
    if (entries.length === 0 || !entries.every(Boolean)) return [];
    const usage = {
      inputTokens: sum((entry) => entry.inputTokens + entry.cacheReadInputTokens + entry.cacheCreationInputTokens),
      cachedInputTokens: sum((entry) => entry.cacheReadInputTokens),
      outputTokens: sum((entry) => entry.outputTokens),
      // For a model whose price it does not know, Claude Code borrows another's.
      costUsd: entries.some((entry) => entry.costBasis === 'unknown') ? null : sum((entry) => entry.costUSD),
    };
    return [{ type: 'usage', usage }];
  };
}
