import type { Machine, Model } from '@atris/core';

interface Menu {
  families: { variants: { model_uid: string }[] }[];
}

export const models: readonly Model[] = [
  { id: 'swe-2-max', verified: '2026-09-23', pinnedFor: 'build' },
  { id: 'swe-1.7-lightning', verified: '2026-09-23', pinnedFor: 'search' },
  { id: 'swe-2-high' },
  { id: 'swe-2-medium' },
  { id: 'claude-opus-5-5-high' },
  { id: 'gpt-6-sol' },
];

const EFFORT = /-(?:none|minimal|low|medium|x?high|max)$/;

/** A family (`swe-2`) stands for any of its efforts, and a bare name (`opus`) for any of its versions. */
export function isSameModel(asked: string, used: string): boolean {
  const [wanted, got] = [dashed(asked), dashed(used)];
  if (/^[a-z]+$/.test(wanted)) return got.split('-').includes(wanted);
  return wanted === got || wanted === got.replace(EFFORT, '');
}

function dashed(name: string): string {
  return name.toLowerCase().replace(/[ ._]/g, '-');
}

export async function listModels(machine: Machine): Promise<string[]> {
  const { exitCode, stdout, stderr } = await machine.run(['models', 'list', '--format', 'json']);
  if (exitCode !== 0) throw new Error(`Devin listed no models. ${stderr}`.trim());
  return (JSON.parse(stdout) as Menu).families.flatMap(({ variants }) => variants.map(({ model_uid: id }) => id));
}
