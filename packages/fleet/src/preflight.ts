import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@atris/core';
import { type CheckoutWatch, hasIdentity, listPaths, Remote, type Target } from '@atris/workspace';
import type { GitProject } from './context.ts';
import { watchCheckout } from './disturbances.ts';
import type { LandingOptions } from './session.ts';

/** Says, before anything is spent, how the engine's starting point differs from what the user may expect. */
export async function announceStartingPoint(
  project: GitProject,
  target: Target,
  options: LandingOptions & { watch?: CheckoutWatch },
): Promise<void> {
  const { repository, secrets } = project;
  const { settings, signal, onEvent, watch = watchCheckout(repository, target.branch) } = options;
  const [{ uncommitted }, knownUser, remote] = await Promise.all([
    watch.recent(),
    hasIdentity(repository),
    describeRemote(project, target, signal),
  ]);
  const unseen = [...uncommitted.keys()];
  const absent = settings.copy.filter((path) => !existsSync(join(repository.root, path)));
  const notices = [
    absent.length > 0 && `"copy" in the settings names what is not here: ${listPaths(absent)}.`,
    unseen.length > 0 && `The engine will not see your uncommitted changes: ${listPaths(unseen)}.`,
    remote,
    !knownUser && 'git has no user.name and user.email here, so the commit will be by "atris".',
  ];
  for (const notice of notices) if (notice) await onEvent?.({ type: 'notice', message: secrets.mask(notice) });
}

async function describeRemote(
  { repository, store }: GitProject,
  target: Target,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const remote = await Remote.of(repository, target.branch, signal);
  if (!remote) return undefined;
  const asItIs = `building on ${target.branch} as it is.`;
  try {
    // One fetch at a time: two would fight over the lock of the remote-tracking ref.
    const comparison = await store.leases.holding(
      `fetch:${repository.project}`,
      () => remote.compareWithDefault(target),
      signal,
    );
    if (!comparison?.behind) return undefined;
    const { branch, ahead, behind } = comparison;
    const distance = `${behind} commit${behind === 1 ? '' : 's'} behind${ahead > 0 ? ` and ${ahead} ahead of` : ''}`;
    return `${target.branch} is ${distance} ${remote.name}/${branch}, the remote's default; ${asItIs}`;
  } catch (error) {
    return signal?.aborted ? undefined : `${messageOf(error)}; ${asItIs}`;
  }
}
