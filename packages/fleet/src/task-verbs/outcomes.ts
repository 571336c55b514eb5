import type { Task } from '@atris/store';

/** Whether its latest build reached the base branch, here or on the remote. */
export function hasLanded({ build }: Task): boolean {
  return ['merged', 'pushed'].includes(build?.outcome ?? '');
}

export function isPullRequest({ build }: Task): boolean {
  return ['draft', 'queued'].includes(build?.outcome ?? '');
}
