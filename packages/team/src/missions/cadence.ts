import { AtrisError } from '@atris/core';
import type { Mission } from '@atris/store';

const UNIT_MS = new Map([
  ['m', 60_000],
  ['h', 3_600_000],
  ['d', 86_400_000],
]);

export function cadenceMs(cadence: string): number {
  if (cadence === 'manual') return Number.POSITIVE_INFINITY;
  const [, count, unit = ''] = /^(\d{1,6})([mhd])$/.exec(cadence) ?? [];
  const length = UNIT_MS.get(unit);
  if (length) return Number(count) * length;
  throw new AtrisError('usage', '--cadence takes manual, or a time such as 30m, 2h or 1d.');
}

/** Whether autopilot may take it now. */
export function isDue({ cadence, ticks }: Mission): boolean {
  const last = ticks.at(-1);
  return !cadence || Date.now() - (last ? Date.parse(last.at) : 0) >= cadenceMs(cadence);
}
