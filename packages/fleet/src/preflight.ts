import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  compareWithRemote,
  hasIdentity,
  listPaths,
  type RemoteComparison,
  type Target,
  uncommittedPaths,
} from '@atris/workspace';
import type { AttemptOptions } from './attempt.ts';
import type { GitProject } from './context.ts';
import { TODO_PATH } from './todo-view.ts';

/** Says, before anything is spent, how the engine's starting point differs from what the user may expect. */
export async function announceStartingPoint(
  { repository, store, secrets }: GitProject,
  target: Target,
  { settings, signal, onEvent }: AttemptOptions,
): Promise<void> {
  const [uncommitted, knownUser, remote] = await Promise.all([
    uncommittedPaths(repository.git, { untracked: true }),
    hasIdentity(repository),
    // One fetch at a time: two would fight over the lock of the remote-tracking ref.
    store.leases.holding(`fetch:${repository.project}`, () => compareWithRemote(repository, target, signal), signal),
  ]);
  const unseen = uncommitted.filter((path) => path !== TODO_PATH);
  const absent = settings.copy.filter((path) => !existsSync(join(repository.root, path)));
  const notices = [
    absent.length > 0 && `"copy" in the settings names what is not here: ${listPaths(absent)}.`,
    unseen.length > 0 && `The engine will not see your uncommitted changes: ${listPaths(unseen)}.`,
    remote && describeRemote(remote, target),
    !knownUser && 'git has no user.name and user.email here, so the commit will be by "atris".',
  ];
  for (const notice of notices) if (notice) await onEvent?.({ type: 'notice', message: secrets.mask(notice) });
}

function describeRemote(comparison: RemoteComparison, { branch }: Target): string | undefined {
  if ('error' in comparison)
    return `Could not fetch ${comparison.remote} (${comparison.error}); building on ${branch} as it is.`;
  const { remote, ahead, behind } = comparison;
  if (behind === 0) return undefined;
  const distance = `${behind} commit${behind === 1 ? '' : 's'} behind${ahead > 0 ? ` and ${ahead} ahead of` : ''}`;
  return `${branch} is ${distance} ${remote}/${comparison.branch}, the remote's default; building on ${branch} as it is.`;
}
