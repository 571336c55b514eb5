import type { Model } from '@atris/core';

export const models: readonly Model[] = [
  { id: 'claude-fable-5-2', tier: 'precise' },
  { id: 'claude-sonnet-5-6', tier: 'balanced' },
  { id: 'claude-haiku-5-5', tier: 'fast' },
  { id: 'claude-opus-5-6' },
  { id: 'claude-fable-5' },
  { id: 'claude-opus-5-5', verified: '2026-09-23' },
  { id: 'claude-haiku-4-5' },
];

const FAMILIES = ['opus', 'sonnet', 'haiku', 'fable'];
const WRITTEN_NAME = new RegExp(`^(?:claude +)?(${FAMILIES.join('|')})(?:[ -]*(\\d+(?:[.-]\\d+)?))? *(\\[1m\\])?$`);
const DATED_IDS: Record<string, string> = { 'claude-haiku-4-5': 'claude-haiku-4-5-20251001' };

/** "Opus 5.5" becomes `claude-opus-5-5`. Other names pass untouched, since gateways and clouds have their own. */
export function resolveModel(name: string): string {
  const [, family, version, context = ''] = WRITTEN_NAME.exec(name.trim().toLowerCase()) ?? [];
  if (!family) return name;
  if (!version) return family + context;
  const id = `claude-${family}-${version.replace('.', '-')}`;
  return (DATED_IDS[id] ?? id) + context;
}

export function isSameModel(asked: string, used: string): boolean {
  const [wanted, got] = [bareId(asked), bareId(used)];
  // These leave the choice to Claude Code, and a cloud's resource name does not tell which model is behind it.
  if (wanted === 'default' || wanted === 'best' || wanted.startsWith('arn:')) return true;
  if (wanted === 'opusplan') return /opus|sonnet/.test(got);
  return FAMILIES.includes(wanted) ? got.includes(wanted) : wanted === got;
}

export function isOfFamily(id: string, family: string): boolean {
  return new RegExp(`^(?:claude-(?:\\d+-)*)?${family}(?:-\\d+)*$`).test(bareId(id));
}

/** Drops the context size, the snapshot date, and what a cloud or gateway puts around the id. */
function bareId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^.*[./](?=claude-)/, '')
    .replace(/(?:[-@]\d{8})?(?:-v\d+(?::\d+)?)?(?:\[1m\])?$/, '');
}
