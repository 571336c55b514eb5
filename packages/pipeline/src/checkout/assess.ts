import type { Author } from '@atris/store';
import { listPaths, screenChange } from '@atris/workspace';
import { NO_PROOF, type Proof } from '../proof.ts';
import { judge, skipJudge } from '../stages/judge.ts';
import { type Findings, findingsOfCheck, findingsOfJudge } from '../stages/revise.ts';
import type { Turn } from '../turn.ts';
import type { Measurement } from './measure.ts';
import type { Workshop } from './options.ts';

export interface Objection {
  reason: string;
  /** Absent when the worker could do nothing about it. */
  findings?: Findings;
}

/** Guards first, then the check, then the judge, who never overrides either. */
export async function objectionTo(
  turn: Turn,
  change: Measurement,
  { authors, check, workshop }: { authors: readonly Author[]; check: string | undefined; workshop: Workshop },
): Promise<Objection | undefined> {
  const { trespass, damage } = change;
  if (trespass || damage) {
    await skipJudge(turn, trespass ? 'The change broke a rule.' : 'Part of the change cannot be seen.');
    return {
      reason: [trespass?.reason, damage].filter(Boolean).join(' '),
      findings: damage ? undefined : trespass?.findings,
    };
  }
  const screening = { secrets: turn.context.secrets, since: Date.parse(turn.record.startedAt), workDir: null };
  for (const { reason } of screenChange(change.files, screening)) turn.warn(reason);

  const proof = check ? await workshop.prove(turn, change, check) : NO_PROOF;
  turn.pipeline.signal?.throwIfAborted();
  turn.update({ checks: proof.checks });
  const failure = failureOf(proof);
  if (failure && !proof.failedBefore) {
    await skipJudge(turn, 'The check failed.');
    return failure;
  }

  const judgement = await judge(turn, { ...change, authors, proof });
  if (judgement.verdict === 'rejected') {
    const findings = findingsOfJudge(judgement);
    const text = failure ? `${findings.text}\n\n${failure.findings.text}` : findings.text;
    return { reason: `${judgement.judge?.engine} rejected the change.`, findings: { ...findings, text } };
  }
  // A judge that approves has found the old failure to be none of the request's business.
  if (failure) return judgement.verdict === 'approved' ? { reason: failure.reason } : failure;
  if (proof.status === 'own-tests' && judgement.verdict !== 'approved')
    return { reason: `The check passes only with the turn's own changes to ${listPaths(proof.altered)}; read those.` };
  return undefined;
}

function failureOf({ status, checks, failedBefore }: Proof): Required<Objection> | undefined {
  const check = checks.at(-1);
  if (status !== 'failed' || !check) return undefined;
  const findings = findingsOfCheck(check);
  const before = failedBefore ? ' It failed in the same way before the turn.' : '';
  return { reason: `With the change, ${findings.lesson}.${before}`, findings };
}
