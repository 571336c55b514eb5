import type { Answer, BuildResult, FanResult, TurnResult } from '@atris/sdk';

/** The engine never got to do the work. */
const NO_ENGINE: readonly Answer['status'][] = ['unavailable', 'auth', 'quota'];

export function exitCodeOfRun({ status, outcome, attempts }: Answer): number {
  if (status === 'ok') return 0;
  if (status === 'cancelled') return 130;
  const wholeTeamIsDown = outcome === 'stalled' && attempts.length > 1;
  return NO_ENGINE.includes(status) || wholeTeamIsDown ? 3 : 1;
}

export function exitCodeOfBuild({ tasks }: BuildResult): number {
  const unlanded = tasks.filter(({ delivered }) => !delivered);
  if (unlanded.length === 0) return 0;
  if (unlanded.some(({ cancelled }) => cancelled)) return 130;
  return unlanded.every(({ runs, blockedBy }) => blockedBy || runs.slice(-1).some((run) => exitCodeOfRun(run) === 3))
    ? 3
    : 1;
}

export function exitCodeOfFan({ slots }: FanResult, strict: boolean): number {
  const codes = slots.map(exitCodeOfRun);
  if (codes.includes(130)) return 130;
  if (codes.every((code) => code === 0) || (codes.includes(0) && !strict)) return 0;
  return codes.every((code) => code === 3) ? 3 : 1;
}

export function exitCodeOfTurn({ status, runs }: TurnResult): number {
  if (status === 'ok') return 0;
  if (status === 'cancelled') return 130;
  return runs.slice(-1).some((run) => exitCodeOfRun(run) === 3) ? 3 : 1;
}
