import type { Usage } from '@atris/core';
import type { Finish } from './model.ts';

interface RawUsage {
  prompt_tokens?: number | null;
  completion_tokens?: number | null;
  prompt_tokens_details?: { cached_tokens?: number | null } | null;
}

export const NO_USAGE: Usage = { inputTokens: null, cachedInputTokens: null, outputTokens: null, costUsd: null };

/** Reads the server's own figures, since the SDK turns a missing one into 0. */
export function addUsage(total: Usage, { usage }: Finish): Usage {
  const raw = (usage.raw ?? {}) as RawUsage;
  return {
    inputTokens: add(total.inputTokens, raw.prompt_tokens),
    cachedInputTokens: add(total.cachedInputTokens, raw.prompt_tokens_details?.cached_tokens),
    outputTokens: add(total.outputTokens, raw.completion_tokens),
    costUsd: null,
  };
}

function add(total: number | null, count: number | null | undefined): number | null {
  return typeof count === 'number' && count >= 0 ? (total ?? 0) + count : total;
}
