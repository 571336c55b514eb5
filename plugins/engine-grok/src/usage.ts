import type { EngineEvent } from '@atris/core';

export interface Tokens {
  /** Uncached input only. */
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
}

export type ModelUsage = Record<string, { inputTokens: number; cacheReadInputTokens?: number } | null>;

export function usageOf(responses: readonly Tokens[], costUsd: number | null = null): EngineEvent {
  // The runner reads NaN as unknown.
  const sum = (key: keyof Tokens, ifMissing = Number.NaN): number =>
    responses.reduce((total, tokens) => total + (tokens?.[key] ?? ifMissing), 0);
  const cachedInputTokens = sum('cache_read_input_tokens', 0);
  const inputTokens = sum('input_tokens') + cachedInputTokens + sum('cache_creation_input_tokens', 0);
  return { type: 'usage', usage: { inputTokens, cachedInputTokens, outputTokens: sum('output_tokens'), costUsd } };
}

/** Subagents may use other models. The conversation is the one that read the most. */
export function modelOf(modelUsage?: ModelUsage | null): EngineEvent[] {
  const [main] = Object.entries(modelUsage ?? {})
    .map(([id, used]) => ({ id, read: (used?.inputTokens ?? 0) + (used?.cacheReadInputTokens ?? 0) }))
    .sort((a, b) => b.read - a.read);
  return main ? [{ type: 'model', id: main.id }] : [];
}
