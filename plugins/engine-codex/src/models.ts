import type { Machine, Model } from '@atris/core';

interface Catalog {
  models: { slug: string; visibility: string }[];
}

export const models: readonly Model[] = [
  { id: 'gpt-6.3-astra', tier: 'precise' },
  { id: 'gpt-6.2-sol', tier: 'balanced' },
  { id: 'gpt-6-luna', tier: 'fast' },
  { id: 'gpt-6-astra' },
  { id: 'gpt-6-sol', verified: '2026-09-23' },
];

export async function listModels(machine: Machine): Promise<string[]> {
  const { exitCode, stdout } = await machine.run(['debug', 'models']);
  if (exitCode !== 0) return [];
  const catalog: Catalog = JSON.parse(stdout);
  return catalog.models.filter(({ visibility }) => visibility === 'list').map(({ slug }) => slug);
}
