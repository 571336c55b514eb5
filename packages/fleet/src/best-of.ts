import { sizeOf } from '@atris/pipeline';
import type { Attempt } from './attempt.ts';
import { prepareEntry, type Submission } from './delivery.ts';
import type { LandingSession } from './session.ts';

/**
 * Proves each on its base, and returns the best: one that passes, then one that leaves the tests as they were,
 * then one that turned something from red to green, then the smallest.
 */
export async function bestOf(
  session: LandingSession,
  attempt: Attempt,
  submissions: readonly Submission[],
): Promise<Submission> {
  await attempt.step('checking', `Checking ${submissions.length} changes, to land the best`);
  const ranked = await Promise.all(
    submissions.map(async (submission) => {
      const { entry, evidence, refusal, doubt, files } = await prepareEntry(session, attempt, submission);
      const size = sizeOf(files);
      const verdict = refusal ? undefined : await attempt.unlessCancelled(session.prover.alone(entry, entry.base));
      const shown =
        verdict?.kind === 'proven' && !doubt
          ? await attempt.unlessCancelled(evidence.evidenceOf(verdict, null))
          : undefined;
      const needsOnlyApproval =
        verdict?.kind === 'proven' || (verdict?.kind === 'disproven' && verdict.checks.at(-1)?.restored);
      attempt.note(`${entry.branch}: ${shown ? `proven (${shown.kind})` : 'not proven'}, ${size} changed lines.`);
      const faults = [!shown, !shown && !needsOnlyApproval, shown?.altered.length, shown?.kind !== 'red-to-green'];
      return { submission, rank: [...faults.map((fault) => (fault ? 1 : 0)), size] };
    }),
  );
  const difference = (a: number[], b: number[]): number =>
    a.map((each, index) => each - Number(b[index])).find(Boolean) ?? 0;
  return ranked.reduce((best, each) => (difference(each.rank, best.rank) < 0 ? each : best)).submission;
}
