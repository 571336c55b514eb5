import { nameOf } from '@atris/dispatch';
import { findingsOfCheck, findingsOfJudge, judge, skipJudge, withoutJudge } from '@atris/pipeline';
import type { Judgement } from '@atris/store';
import { listPaths } from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import type { Delivery, PreparedEntry, Submission } from './delivery.ts';
import { proofOf } from './proof.ts';
import type { Verdict } from './queue/entry.ts';
import type { LandingSession } from './session.ts';
import { endingOf, needingApproval } from './verdicts.ts';

/**
 * Takes a draft past the judge, or returns what stops it. A judge sees only work that has passed its check alone.
 * With no judge that check is left to the queue, which can prove many changes in one run.
 */
export async function passJudge(
  session: LandingSession,
  attempt: Attempt,
  { draft }: Submission,
  { entry, evidence, files }: PreparedEntry,
): Promise<Delivery | undefined> {
  const { turn, project } = attempt;
  const { authors = [], base, commit, approvedBy, isJudged } = draft;
  if (isJudged) return undefined;
  const excuse = approvedBy
    ? await skipJudge(turn, `${approvedBy} has approved it.`)
    : await withoutJudge(turn, authors);
  if (excuse) return void attempt.update({ judgement: excuse });

  await attempt.step('checking', `Checking a clean checkout: ${entry.check}`);
  const verdict = await attempt.unlessCancelled(session.prover.alone(entry, base, { sign: false }));
  const proof = await attempt.unlessCancelled(proofOf(session, verdict, evidence));
  if (verdict.kind !== 'proven' && proof.status !== 'own-tests') {
    attempt.update({ judgement: await skipJudge(turn, 'The check did not pass.') });
    return setBackBy(session, attempt, verdict);
  }

  attempt.update({ checks: proof.checks });
  const work = { repository: project.repository, base, commit, files, authors, proof };
  const judgement = await attempt.unlessCancelled(judge(turn, work));
  attempt.update({ judgement });
  if (judgement.verdict === 'approved' || (judgement.verdict === 'skipped' && proof.status === 'passed')) {
    const approver = proof.status === 'own-tests' ? judgeOf(judgement) : undefined;
    attempt.updateDraft(draft, { isJudged: true, approvedBy: approver });
    entry.isApproved = approver !== undefined;
    return undefined;
  }
  const ownTests =
    proof.status === 'own-tests' ? ` The check passes only with its own changes to ${listPaths(proof.altered)}.` : '';
  if (judgement.verdict !== 'rejected')
    return { ending: needingApproval(attempt, `No judge gave a verdict. ${judgement.reason}${ownTests}`) };
  return {
    ending: needingApproval(attempt, `${judgeOf(judgement)} rejected the change.${ownTests}`),
    setback: { kind: 'findings', onto: base, findings: findingsOfJudge(judgement) },
  };
}

/** Why a change did not land, and what its worker could do about it. */
export async function setBackBy(
  session: LandingSession,
  attempt: Attempt,
  verdict: Exclude<Verdict, { kind: 'proven' }>,
): Promise<Delivery> {
  const ending = await endingOf(session, attempt, verdict);
  if (verdict.kind === 'conflict')
    return { ending, setback: { kind: 'conflict', onto: verdict.tip, paths: verdict.paths } };
  const check =
    verdict.kind === 'disproven' && ending.outcome === 'failed' && !ending.interrupted && verdict.checks.at(-1);
  return check
    ? { ending, setback: { kind: 'findings', onto: verdict.parent, findings: findingsOfCheck(check) } }
    : { ending };
}

function judgeOf({ judge }: Judgement): string {
  return judge ? nameOf({ engine: judge.engine, model: judge.model ?? undefined }) : 'The judge';
}
