import type { CheckRecord } from '@atris/store';
import {
  createCommit,
  dropBranch,
  listPaths,
  moveBranch,
  replayChange,
  runShellCommand,
  signsCommits,
  tipOf,
  treeOf,
  type Worktree,
} from '@atris/workspace';
import { type Attempt, type AttemptOptions, type Ending, failed, held } from './attempt.ts';

// A person may commit to the target while a check runs. Each time, the change is replayed and checked again.
const MOST_ROUNDS = 5;

export interface Landing extends AttemptOptions {
  /** The work, as a descendant of the attempt's base. */
  commit: string;
  /** Set when `commit` may be several commits. One proven commit lands in their place. */
  rewrite?: boolean;
  /** Set when the branch holds commits of a person's, which landing as one commit would otherwise lose. */
  keepBranch?: boolean;
  check: string;
  /** A folder that no engine has worked in. */
  worktree: Worktree;
}

/** Checks exactly what the target branch would become, and moves the branch there only if that passes. */
export function proveAndLand(attempt: Attempt, landing: Landing): Promise<Ending> {
  const { store, repository } = attempt.project;
  const { target } = attempt.record;
  // Builds take turns here. Otherwise each landing would make every other build's check stale.
  const inTurn = async (): Promise<Ending> => {
    for (let round = 1; round <= MOST_ROUNDS; round += 1) {
      const ending = await landOnCurrentTip(attempt, landing);
      if (ending) return ending;
    }
    return held(`${target} kept moving while the check ran. ${tryAgain(attempt, 'When it is quiet')}`);
  };
  return store.leases.holding(`land:${repository.project}:${target}`, inTurn, landing.signal);
}

/** `undefined` when the target moved meanwhile. */
async function landOnCurrentTip(attempt: Attempt, landing: Landing): Promise<Ending | undefined> {
  const { repository } = attempt.project;
  const { target, base, branch } = attempt.record;
  const [tip, sign] = await Promise.all([tipOf(repository, target), signsCommits(repository)]);
  if (!tip) return held(`The branch ${target} no longer exists.`);

  let candidate = landing.commit;
  if (tip !== base || sign || landing.rewrite) {
    const replayed = await replayChange(repository, { base, commit: landing.commit, onto: tip });
    if ('conflicts' in replayed) {
      return held(
        `The change conflicts with newer commits on ${target} in ${listPaths(replayed.conflicts)}. ${tryAgain(attempt, `Once ${target} is merged into ${branch}`)}`,
      );
    }
    if (replayed.tree === (await treeOf(repository, tip))) return failed(`${target} already has this change.`);
    candidate = await createCommit(repository, {
      tree: replayed.tree,
      parent: tip,
      message: attempt.commitMessage,
      sign,
    });
  }

  const check = await runCheck(attempt, landing, candidate);
  attempt.update({ checks: [...attempt.record.checks, check] });
  if (check.status !== 'passed') return endingOfCheck(attempt, check, check.command !== landing.check);
  landing.signal?.throwIfAborted();

  const move = await moveBranch(repository, { branch: target, from: tip, to: candidate });
  switch (move.kind) {
    case 'stale':
      return undefined;
    case 'overlap':
      return held(
        `The check passed, but you have files of your own at ${listPaths(move.paths)}. ${tryAgain(attempt, 'Once they are committed or moved')}`,
      );
    case 'refused':
      return held(
        `The check passed, but git would not move ${target}: ${move.message}\n${tryAgain(attempt, 'Once that is settled')}`,
      );
    case 'moved':
      attempt.update({ outcome: 'merged', commit: candidate, branch: target });
      if (branch && !landing.keepBranch) await dropBranch(repository, branch, landing.commit);
      return { outcome: 'merged', reason: null };
  }
}

/** The check's result, or that of the setup before it if that failed. */
async function runCheck(attempt: Attempt, landing: Landing, commit: string): Promise<CheckRecord> {
  const { worktree, check, onEvent } = landing;
  const { failedSetup } = await worktree.prepare(commit, attempt.prepareOptions(landing));
  if (failedSetup) return { ...failedSetup, commit };
  await onEvent?.({ type: 'step', label: `Checking a clean checkout: ${attempt.project.secrets.mask(check)}` });
  return {
    ...(await runShellCommand(check, worktree.dir, worktree.env, attempt.shellOptions('check', landing))),
    commit,
  };
}

function endingOfCheck(attempt: Attempt, { status, command, exitCode }: CheckRecord, isSetup: boolean): Ending {
  const what = `The ${isSetup ? 'setup' : 'check'} \`${command}\``;
  if (status === 'cancelled') return failed('The build was cancelled.');
  if (status === 'unstartable')
    return held(
      `${what} could not start, so nothing is proven. ${tryAgain(attempt, 'With a check that runs', ' --verify CMD')}`,
    );
  if (status === 'timeout')
    return failed(`${what} ran out of time; "timeouts.${isSetup ? 'setup' : 'check'}" in the settings allows more.`);
  return failed(
    `${what} failed${exitCode === null ? '' : ` with exit code ${exitCode}`} on a clean checkout of the change.`,
  );
}

function tryAgain({ task }: Attempt, when: string, flags = ''): string {
  return `${when}, run \`atris land ${task.id}${flags}\`.`;
}
