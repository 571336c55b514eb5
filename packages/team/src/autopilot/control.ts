import { setTimeout as sleep } from 'node:timers/promises';
import { AtrisError } from '@atris/core';
import type { Project } from '@atris/fleet';
import type { Autopilots } from '@atris/store';
import type { Leg } from './leg.ts';
import type { Bounds, Ending, Outlay } from './outing.ts';

const POLL_MS = 100;
const STOP_WAIT_MS = 30_000;

export interface AutopilotRun extends Outlay {
  status: 'running' | Ending | 'failed' | 'crashed';
  /** The error that ended it. */
  reason: string | null;
  startedAt: string;
  bounds: Bounds;
  /** The task or mission that it is at, or was cut off in. */
  current: string | null;
  legs: Leg[];
}

export function autopilotsOf(project: Project): Autopilots<AutopilotRun> {
  return project.store.autopilots(project.key);
}

export function autopilotLease(project: Project): string {
  return `autopilot:${project.key}`;
}

/** The run that is under way, or else the latest. */
export function autopilotStatus(project: Project): AutopilotRun | null {
  const isAlive = (): boolean => project.store.leases.isHeld(autopilotLease(project));
  // Asked on both sides of the reading, since a run may start or end meanwhile.
  const wasAlive = isAlive();
  const run = autopilotsOf(project).latest() ?? null;
  return run?.status === 'running' && !wasAlive && !isAlive() ? { ...run, status: 'crashed' } : run;
}

/** Resolves once the run has ended, or with `null` if none was under way. */
export async function stopAutopilot(project: Project): Promise<AutopilotRun | null> {
  const isRunning = (): boolean => project.store.leases.isHeld(autopilotLease(project));
  if (!isRunning()) return null;
  for (const deadline = performance.now() + STOP_WAIT_MS; isRunning(); await sleep(POLL_MS)) {
    if (performance.now() > deadline)
      throw new AtrisError('failed', 'Autopilot was asked to stop, and has not yet; see `atris autopilot status`.');
    autopilotsOf(project).requestStop();
  }
  return autopilotStatus(project);
}
