import type { Machine, Model } from '@atris/core';

export const models: readonly Model[] = [
  { id: 'gemini-3.1-pro-preview', tier: 'precise' },
  { id: 'gemini-3.8-flash', tier: 'balanced' },
  { id: 'gemini-3.5-flash-lite', tier: 'fast' },
  { id: 'gemini-3-flash-preview' },
  { id: 'gemini-2.5-pro' },
];

const FAMILIES = ['flash-lite', 'flash', 'pro'];

export function resolveModel(name: string): string {
  return /^gemini[ -]\d/i.test(name) ? name.trim().toLowerCase().replace(/ +/g, '-') : name;
}

export function isSameModel(asked: string, used: string): boolean {
  if (/^auto(?:-|$)/.test(asked)) return true;
  if (FAMILIES.includes(asked)) return asked === FAMILIES.find((family) => used.includes(`-${family}`));
  return baseId(asked) === baseId(used);
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { exitCode, stdout } = await machine.run(['--list-models', '--output-format=json']);
  if (exitCode !== 0) return [];
  const menu = JSON.parse(stdout) as { id: string }[];
  return menu.map(({ id }) => baseId(id));
}

/** With an API key, the CLI sends the same model to its endpoint for custom tools. */
function baseId(id: string): string {
  return id.replace(/^models\/|-customtools$/g, '');
}
