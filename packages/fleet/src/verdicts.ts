import type { CheckRecord } from '@atris/store';
import { isAncestor, listPaths } from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, failed, held } from './attempt.ts';
import { checkOf, failsTheSameWay } from './evidence.ts';
import type { Verdict } from './queue/entry.ts';
import type { LandingSession } from './session.ts';

/** Why a change did not land, and the way out. */
export async function endingOf(
  session: LandingSession,
  attempt: Attempt,
  verdict: Exclude<Verdict, { kind: 'proven' }>,
): Promise<Ending> {
  const { target, branch } = attempt.record;
  switch (verdict.kind) {
    case 'empty':
      return failed(
        `${target} already has this change. To close the task, delete ${branch} and run \`atris task done ${attempt.task.id} --proof TEXT\`.`,
      );
    case 'conflict':
      return held(
        `The change conflicts with newer commits on ${target} in ${listPaths(verdict.paths)}. ${attempt.landAgain(await wayPastConflict(session, attempt, verdict.tip))}`,
      );
    case 'blocked':
      attempt.update({ checks: verdict.checks });
      return held(`${verdict.reason}${verdict.reason.endsWith('\n') ? '' : ' '}${attempt.landAgain(verdict.until)}`);
    case 'disproven':
      attempt.update({ checks: verdict.checks });
      return endingOfCheck(session, attempt, verdict);
  }
}

export function needingApproval(attempt: Attempt, reason: string): Ending {
  return { ...held(`${reason} ${attempt.landAgain('If you have read the change and agree')}`), needsApproval: true };
}

export function unproven({ task }: Attempt): Ending {
  return held(
    `No check was found, so nothing is proven. Run \`atris land ${task.id} --verify CMD\`; \`true\` will do if you have read the change.`,
  );
}

/** Merging the local target is no help where the conflict is with the remote's, or with a target that lacks the base. */
async function wayPastConflict({ remote }: LandingSession, { project, record }: Attempt, tip: string): Promise<string> {
  const { repository } = project;
  const { target, branch, base } = record;
  const isBehind = remote && !(await isAncestor(repository, tip, `refs/heads/${target}`));
  if (await isAncestor(repository, base, tip))
    return isBehind ? `Once ${target} is pulled and merged into ${branch}` : `Once ${target} is merged into ${branch}`;
  const onto = remote && record.land === 'pr' ? `${remote.name}/${target}` : target;
  const pull = isBehind && onto === target ? '`git pull` and ' : '';
  return `After ${pull}\`git rebase --onto ${onto} ${base.slice(0, 12)} ${branch}\``;
}

async function endingOfCheck(
  session: LandingSession,
  attempt: Attempt,
  verdict: Verdict & { kind: 'disproven' },
): Promise<Ending> {
  const check = verdict.checks.at(-1) as CheckRecord;
  const { status, command, exitCode, isSetup, restored } = check;
  const what = `The ${isSetup ? 'setup' : 'check'} \`${command}\``;
  if (status === 'cancelled') return CANCELLED;
  if (restored) {
    const what =
      verdict.altered.length > 0 ? `its own changes to ${listPaths(verdict.altered)}` : "another change's new tests";
    return needingApproval(attempt, `The check passes only with ${what}: with the base's versions, it does not.`);
  }
  if (status === 'timeout')
    return failed(`${what} ran out of time; "timeouts.${isSetup ? 'setup' : 'check'}" in the settings allows more.`);

  const before = isSetup
    ? undefined
    : await attempt.unlessCancelled((await checkOf(session, verdict.parent, command)).result);
  if (status === 'unstartable' && before?.status !== 'passed' && before?.status !== 'failed')
    return held(
      `${what} could not start, so nothing is proven. ${attempt.landAgain('With a check that runs', ' --verify CMD')}`,
    );
  if (status === 'unstartable') return failed(`${what} starts without the change, and with it does not.`);

  const { base, target } = attempt.record;
  const where = verdict.parent === base ? '' : `, on top of what has landed on ${target} since`;
  const how =
    before?.status === 'failed' &&
    (failsTheSameWay(before, check)
      ? `the same way. ${attempt.landAgain(`If this task is not about that failure, then once ${target} passes`)}`
      : 'too, in another way.');
  const code = exitCode === null ? '' : ` with exit code ${exitCode}`;
  return failed(
    `${what} failed twice${code} on a clean checkout of the change${where}.${how ? ` The base fails ${how}` : ''}`,
  );
}
