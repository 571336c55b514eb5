import type { Effort, EngineRequest, Machine, Model } from '@atris/core';

export const EFFORTS: readonly Effort[] = ['low', 'medium', 'high', 'xhigh', 'max'];

export const models: readonly Model[] = [{ id: 'gemini-3.8-flash-high', verified: '2026-09-23' }];

/** Full ids end in their effort, and so does the default model. `--effort` goes with a base name only. */
export function modelFlags({ model, effort }: EngineRequest): string[] {
  if (!model) {
    if (effort) throw new Error('agy takes an effort only with a model, such as --model gemini-3.8-flash.');
    return [];
  }
  const builtIn = EFFORTS.find((level) => model.endsWith(`-${level}`));
  if (!effort || effort === builtIn) return [`--model=${model}`];
  if (!builtIn) return [`--model=${model}`, '--effort', effort];
  throw new Error(
    `${model} has its effort in its name. For ${effort}, ask for ${model.slice(0, -builtIn.length - 1)}.`,
  );
}

/** A base name stands for any of its efforts. */
export function isSameModel(asked: string, used: string): boolean {
  return used === asked || EFFORTS.some((level) => used === `${asked}-${level}`);
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { exitCode, stdout, stderr } = await machine.run(['models']);
  if (exitCode !== 0) throw new Error(`agy listed no models. ${stderr}`.trim());
  return stdout.match(/^\S+(?=\t)/gm) ?? [];
}
