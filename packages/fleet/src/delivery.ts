import { findTrespass, pathGuardsOf, type Trespass } from '@atris/pipeline';
import { type ChangedFile, type PullRequest, replaceBranch, screenChange } from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, held, type SavedDraft } from './attempt.ts';
import type { Seat } from './drafting.ts';
import { EvidenceRuns } from './evidence.ts';
import { passJudge, setBackBy } from './judging.ts';
import type { Entry, Verdict } from './queue/entry.ts';
import type { Setback } from './revision.ts';
import type { LandingSession } from './session.ts';
import { remoteTip } from './starting-point.ts';
import { headline, workOf } from './task-spec.ts';
import { endingOf, needingApproval } from './verdicts.ts';

/** A finished draft, as it is sent to be proven. */
export interface Submission {
  draft: SavedDraft;
  check: string;
  /** Known from saving it, where that was just now. */
  files?: readonly ChangedFile[];
  evidence?: EvidenceRuns;
  /** When its engine started, and where it worked. */
  since: number;
  workDir: string | null;
  /** Present when its worker was at work just now. */
  seat?: Seat;
}

export interface Delivery {
  ending: Ending;
  /** Set when the worker could mend it. */
  setback?: Setback;
}

export interface PreparedEntry {
  entry: Entry;
  evidence: EvidenceRuns;
  files: readonly ChangedFile[];
  /** Set for a change that no check could make fit to land. */
  refusal?: Ending;
  trespass?: Trespass;
  /** Why a person must see it, or "". */
  doubt: string;
}

/** Proves the draft, and takes it where the build is to land. */
export async function deliver(session: LandingSession, attempt: Attempt, submission: Submission): Promise<Delivery> {
  attempt.choose(submission.draft);
  const prepared = await prepareEntry(session, attempt, submission);
  const { entry, evidence, refusal, trespass, doubt } = prepared;
  try {
    const mending = trespass && {
      kind: 'findings' as const,
      onto: entry.base,
      findings: trespass.findings,
      putBack: trespass.paths,
    };
    if (refusal) return { ending: refusal, setback: doubt ? undefined : mending };
    if (doubt) return { ending: await holdInDoubt(session, attempt, entry, doubt) };
    const objection = await passJudge(session, attempt, submission, prepared);
    if (objection) return objection;
    const verdict = await (session.keepsBranches
      ? proveOnBranch(session, attempt, submission, entry)
      : land(session, attempt, entry));
    if (verdict.kind !== 'proven') return await setBackBy(session, attempt, verdict);

    attempt.update({ checks: verdict.checks });
    if (verdict.warning) await attempt.warn(verdict.warning);
    for (const { command, flake } of verdict.checks)
      if (flake)
        await attempt.warn(
          `\`${command}\` is flaky: it failed and then passed on the same bytes. The failure is in ${flake}.`,
        );
    attempt.update({ evidence: await evidence.evidenceOf(verdict, submission.draft.approvedBy ?? null) });
    const { outcome } = attempt.record;
    if (outcome) return { ending: { outcome, reason: null } };
    if (session.mode === 'pr') return { ending: await publish(session, attempt) };
    return { ending: held(`It is proven, and stays on its branch as asked. ${attempt.landAgain('To merge it')}`) };
  } finally {
    evidence.drop();
    session.prover.chains.forget(entry);
  }
}

/** It is checked first, so that nobody is asked to look at work that fails anyway. */
async function holdInDoubt(session: LandingSession, attempt: Attempt, entry: Entry, doubt: string): Promise<Ending> {
  await attempt.step('checking', `Checking a clean checkout: ${entry.check}`);
  const verdict = await attempt.unlessCancelled(session.prover.alone(entry, entry.base));
  if (verdict.kind === 'proven') {
    attempt.update({ checks: verdict.checks });
    return needingApproval(attempt, doubt);
  }
  const ending = await endingOf(session, attempt, verdict);
  return { ...ending, reason: `${doubt} ${ending.reason}` };
}

async function land({ queue, mode, target }: LandingSession, attempt: Attempt, entry: Entry): Promise<Verdict> {
  await attempt.step('queued', `In the queue for ${target}`);
  attempt.throwIfCancelled();
  const verdict = await queue.submit(entry, attempt.live?.cancellation);
  // Recorded at once, since the evidence may take a while yet.
  if (verdict.kind === 'proven')
    attempt.update({ outcome: mode === 'push' ? 'pushed' : 'merged', commit: verdict.commit, branch: target });
  return verdict;
}

/** The branch ends up with exactly the commit that was checked. */
async function proveOnBranch(
  session: LandingSession,
  attempt: Attempt,
  { draft }: Submission,
  entry: Entry,
): Promise<Verdict> {
  await attempt.step('checking', `Checking a clean checkout: ${entry.check}`);
  // A pull request holds this change alone. A task that comes after others has started from the remote already.
  const isFromLocal = session.mode === 'pr' && attempt.task.after.length === 0;
  const base = (isFromLocal && (await remoteTip(session))) || draft.base;
  const verdict = await attempt.unlessCancelled(session.prover.alone(entry, base));
  if (verdict.kind !== 'proven') return verdict;
  const { commit } = verdict;
  const name = draft.keepsBranch ? `${draft.branch}-proven` : draft.branch;
  const branch = await replaceBranch(session.project.repository, { name, commit: draft.commit }, commit);
  attempt.choose(Object.assign(draft, { base, branch, commit, keepsBranch: false }));
  return verdict;
}

export async function prepareEntry(
  session: LandingSession,
  attempt: Attempt,
  submission: Submission,
): Promise<PreparedEntry> {
  const { draft, check, since, workDir } = submission;
  const { approvedBy } = draft;
  const entry: Entry = {
    task: attempt.task.id,
    base: draft.base,
    commit: draft.commit,
    check,
    work: workOf(attempt.task.title),
    message: attempt.commitMessage,
    isApproved: Boolean(approvedBy),
    branch: draft.keepsBranch ? null : draft.branch,
  };
  const change = await session.prover.chains.changeOf(entry, submission.files);
  const findings = screenChange(change.files, { secrets: session.project.secrets, since, workDir });
  const trespass = findTrespass(await pathGuardsOf(session.pipeline.context), change.files);
  const barred = [...findings.filter(({ isApprovable }) => !isApprovable), ...(trespass ? [trespass] : [])].map(
    ({ reason }) => reason,
  );
  const doubt = approvedBy ? '' : [draft.doubt ?? [], findings.map(({ reason }) => reason)].flat().join(' ');
  const mend = attempt.landAgain(`Once that is mended on ${draft.branch}`);
  const refusal = barred.length > 0 ? held(`${barred.join(' ')} ${mend}`) : undefined;
  submission.files = change.files;
  submission.evidence ??= new EvidenceRuns(session, draft.base, check);
  if (!refusal && !doubt) submission.evidence.tryNewTests(entry, change);
  return { entry, evidence: submission.evidence, files: change.files, refusal, trespass, doubt };
}

/** Pushes the proven branch and opens its pull request. Doing it again does no harm. */
export async function publish(
  { remote, pullRequests, target, options }: LandingSession,
  attempt: Attempt,
): Promise<Ending> {
  const { branch, commit, verify, evidence, opensDraft } = attempt.record;
  if (!remote || !pullRequests || !branch || !commit) throw new Error('There is nothing to publish.');
  const retry = (reason: string): Ending =>
    options.signal?.aborted
      ? CANCELLED
      : held(`It is proven, but ${reason}\n${attempt.landAgain('Once that is settled', ' --land pr')}`);
  attempt.throwIfCancelled();
  await attempt.step('landing', `Pushing ${branch} to ${remote.name}`);
  const pushed = await remote.push(commit, branch);
  if (pushed.kind === 'stale') return retry(`${remote.name} has other commits on ${branch}, and atris never forces.`);
  if (pushed.kind === 'refused') return retry(`${remote.name} would not take ${branch}: ${pushed.message}`);
  const body = `${attempt.task.id}, checked by atris on a clean checkout (${evidence?.kind}):\n\n${String(verify).replace(/^/gm, '    ')}\n`;
  const request = {
    branch,
    target,
    body,
    title: headline(attempt.task.title),
    draft: Boolean(options.draft || opensDraft),
  };
  return pullRequests.open(request, options.signal).then(
    (opened) => endingOfPullRequest(attempt, opened),
    (error: Error) => retry(`its pull request is unknown. ${error.message}`),
  );
}

export function endingOfPullRequest(attempt: Attempt, { url, state }: PullRequest): Ending {
  attempt.update({ pullRequest: url });
  return state === 'closed' ? held(`Its pull request was closed unmerged: ${url}`) : { outcome: state, reason: null };
}
