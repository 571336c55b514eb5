import { AtrisError, type Listener } from '@atris/core';
import { isUnderEngine } from '@atris/dispatch';
import { type Repository, standInRepository } from '@atris/workspace';
import type { TurnContext } from '../context.ts';

/** Runs `work` as the checkout's one writer. Outside git, it gets a repository that atris keeps for the folder. */
export async function asOnlyWriter<Result>(
  { store, root, env, repository }: TurnContext,
  { signal, onEvent }: { signal?: AbortSignal; onEvent?: Listener },
  work: (repository: Repository) => Promise<Result>,
): Promise<Result> {
  const lease = `checkout:${root}`;
  if (!store.leases.tryAcquire(lease)) {
    // That turn may be the very one that waits for this process.
    if (isUnderEngine(env))
      throw new AtrisError(
        'usage',
        'A turn is already changing this checkout; do this step directly, or use `atris build`.',
      );
    await onEvent?.({ type: 'notice', message: 'Waiting for the turn that is changing this checkout.' });
    await store.leases.acquire(lease, signal);
  }
  try {
    return await work(repository ?? (await standInRepository(root, store.home, env)));
  } finally {
    store.leases.release(lease);
  }
}
