import { NO_PROOF, type Proof } from '@atris/pipeline';
import type { CheckRecord } from '@atris/store';
import { type Bench, checkOf, type EvidenceRuns, failsTheSameWay } from './evidence.ts';
import type { Verdict } from './queue/entry.ts';

/** The prover's verdict on one change, in the terms of the pipeline. */
export async function proofOf(bench: Bench, verdict: Verdict, evidence: EvidenceRuns): Promise<Proof> {
  if (verdict.kind !== 'proven' && verdict.kind !== 'disproven') return NO_PROOF;
  const facts = { ...NO_PROOF, checks: verdict.checks, altered: verdict.altered };
  if (verdict.kind === 'proven')
    return {
      ...facts,
      status: 'passed',
      isRedToGreen: (await evidence.evidenceOf(verdict, null)).kind === 'red-to-green',
    };

  const check = verdict.checks.at(-1) as CheckRecord;
  if (check.restored) return { ...facts, status: 'own-tests' };
  const before = await (await checkOf(bench, verdict.parent, evidence.check)).result;
  const hasRun = ({ status, isSetup }: CheckRecord): boolean =>
    !isSetup && status !== 'unstartable' && status !== 'cancelled';
  return hasRun(check) || hasRun(before)
    ? { ...facts, status: 'failed', failedBefore: failsTheSameWay(before, check) }
    : facts;
}
