import type { BuildRecord, Task } from '@atris/store';
import { isAncestor, joinCommits, Remote } from '@atris/workspace';
import type { LandingSession } from './session.ts';
import { findTask } from './task-ids.ts';
import { isSatisfied } from './task-verbs/dependencies.ts';

/** The commit that has the work of all the tasks before this one. Rejects, with the way out, if none would do. */
export async function startingPoint(session: LandingSession, { id, after }: Task, localTip: string): Promise<string> {
  const { project, target, mode } = session;
  const { repository } = project;
  if (after.length === 0) return localTip;
  // A pull request must not carry the user's unpushed commits along.
  let base = mode === 'pr' ? ((await remoteTip(session)) ?? localTip) : localTip;
  const join = async (commit: string): Promise<void> => {
    base = await joinCommits(repository, [base, commit], `Join the work that ${id} comes after`);
  };

  for (const needed of after.map((each) => findTask(project, each))) {
    const { commit, land, outcome, target: itsTarget } = needed.build ?? ({} as Partial<BuildRecord>);
    const isLocal = land === 'merge' || land === 'branch';
    const wasByHand = isSatisfied(needed) && outcome !== 'merged' && outcome !== 'pushed';
    if (!commit || wasByHand || itsTarget !== target || (land === 'merge' && mode !== 'pr')) continue;
    if (await isAncestor(repository, commit, base)) continue;
    if (mode === 'pr' && isLocal)
      throw new Error(`It was not started, since ${needed.id} is not on the remote; push that first.`);
    if (!isSatisfied(needed)) await join(commit);
    else if (mode !== 'pr') {
      // A forge may have squashed it, so only the remote's own branch is sure to have it.
      const theirs = (await remoteTip(session)) ?? commit;
      if (mode === 'push') await join(theirs);
      else if (!(await isAncestor(repository, theirs, base)))
        throw new Error(
          `It was not started, since ${needed.id} landed on the remote and your ${target} is behind; run \`git pull\`.`,
        );
    }
  }
  return base;
}

export async function remoteTip({ project, target, remote, options }: LandingSession): Promise<string | undefined> {
  const { repository, store } = project;
  const known = remote ?? (await Remote.of(repository, target, options.signal));
  return known && store.leases.holding(`fetch:${repository.project}`, () => known.tipOf(target), options.signal);
}
