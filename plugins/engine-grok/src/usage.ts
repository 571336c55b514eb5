import type { EngineEvent } from '@atris/core';

export interface Tokens {
  /** Uncached input only. */
  input_tokens: number;
  output_tokens: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
}

export type ModelUsage = Record<string, { inputTokens: number; cacheReadInputTokens?: number }>;

export function usageOf(responses: readonly Tokens[], costUsd: number | null = null): EngineEvent {
  const sum = (key: keyof Tokens): number => responses.reduce((total, tokens) => total + (tokens[key] ?? 0), 0);
  const cachedInputTokens = sum('cache_read_input_tokens');
  const inputTokens = sum('input_tokens') + cachedInputTokens + sum('cache_creation_input_tokens');
  return { type: 'usage', usage: { inputTokens, cachedInputTokens, outputTokens: sum('output_tokens'), costUsd } };
}

/** Subagents may use other models. The conversation is the one that read the most. */
export function modelOf(modelUsage: ModelUsage = {}): EngineEvent[] {
  const [main] = Object.entries(modelUsage)
    .map(([id, used]) => ({ id, read: used.inputTokens + (used.cacheReadInputTokens ?? 0) }))
    .sort((a, b) => b.read - a.read);
  return main ? [{ type: 'model', id: main.id }] : [];
}
