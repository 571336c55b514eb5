import type { BuildResult, Receipt } from '@atris/sdk';

/** The engine never got to do the work. */
const NO_ENGINE: readonly Receipt['status'][] = ['unavailable', 'auth', 'quota'];

export function exitCodeOfRun({ status }: Receipt): number {
  if (status === 'ok') return 0;
  if (status === 'cancelled') return 130;
  return NO_ENGINE.includes(status) ? 3 : 1;
}

export function exitCodeOfBuild({ tasks }: BuildResult): number {
  const unlanded = tasks.filter(({ outcome }) => outcome !== 'merged');
  if (unlanded.length === 0) return 0;
  if (unlanded.some(({ cancelled }) => cancelled)) return 130;
  return unlanded.every(({ runs }) => runs.some(({ status }) => NO_ENGINE.includes(status))) ? 3 : 1;
}
