import { AtrisError, messageOf } from '@atris/core';
import {
  joinCommits,
  listPaths,
  type MoveResult,
  moveBranch,
  type Remote,
  type Repository,
  tipOf,
} from '@atris/workspace';

export interface Tip {
  /** What the changes go on top of. */
  commit: string;
  /** Says so if the local branch is behind that. */
  lag?: string;
  /** `warning` is about a landing that stands all the same. */
  advance(to: string): Promise<MoveResult & { warning?: string }>;
}

/** Where a merge queue lands. It rejects when that cannot be told. */
export type Destination = () => Promise<Tip>;

export function localBranch(repository: Repository, branch: string): Destination {
  return async () => {
    const commit = await tipOf(repository, branch);
    if (!commit) throw new AtrisError('failed', `The branch ${branch} no longer exists.`);
    return { commit, advance: (to) => moveBranch(repository, { branch, from: commit, to }) };
  };
}

/** The remote's branch first, since it may say no. The local one then follows. */
export function remoteBranch(repository: Repository, remote: Remote, branch: string, onPush: () => void): Destination {
  return async () => {
    const [local, theirs] = await Promise.all([localBranch(repository, branch)(), remote.tipOf(branch)]);
    const message = `Merge ${remote.name}/${branch} into ${branch}`;
    const commit = await joinCommits(repository, [local.commit, theirs ?? local.commit], message);
    const lag = (why = ''): string =>
      `Your own ${branch} is still behind ${remote.name}${why}; \`git pull\` brings it up.`;
    return {
      commit,
      lag: commit === local.commit ? undefined : lag(),
      async advance(to) {
        onPush();
        const pushed = await remote.push(to, branch);
        if (pushed.kind !== 'pushed') return pushed;
        const move = await local
          .advance(to)
          .catch((error): MoveResult => ({ kind: 'refused', message: messageOf(error) }));
        const why = move.kind === 'overlap' ? `, since you have files of your own at ${listPaths(move.paths)}` : '';
        return { kind: 'moved', warning: move.kind === 'moved' ? undefined : lag(why) };
      },
    };
  };
}
