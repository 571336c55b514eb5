import type { EngineRequest, Model } from '@atris/core';

export const pin: Model = { id: 'claude-fable-5', tier: 'precise', verified: '2026-09-23' };

/** With no model, Claude Code would use the user's default. */
export function withModel(request: EngineRequest): EngineRequest & { model: string } {
  return { ...request, model: request.model ?? pin.id };
}
