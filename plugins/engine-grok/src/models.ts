import type { Machine, Model } from '@atris/core';

export const models: readonly Model[] = [
  { id: 'grok-4.7', tier: 'precise', verified: '2026-09-23' },
  { id: 'grok-4.7-build-fast', tier: 'fast' },
  { id: 'grok-4.6', tier: 'balanced' },
  { id: 'grok-4.5' },
];

/** Other names pass untouched, since a user's config may define models of its own. */
export function resolveModel(name: string): string {
  const [, version, fast] = /^grok[ -]*(\d+(?:\.\d+)?)([ -]+(?:build[ -]+)?fast)?$/i.exec(name.trim()) ?? [];
  // "grok-4-fast" is already an id, and a different model from the build profile.
  if (!version || /^grok-[\d.]+-fast$/.test(name)) return name;
  return `grok-${version}${fast ? '-build-fast' : ''}`;
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { stdout } = await machine.run(['models']);
  return stdout.match(/(?<=^ +[*-] )\S+/gm) ?? [];
}
