import type { Author, Judgement } from '@atris/store';
import { type ChangedFile, readDisguisedText, readPatch } from '@atris/workspace';
import { unjudged } from '../judging/verdict.ts';
import type { Change, Proof } from '../proof.ts';
import type { Turn } from '../turn.ts';
import { BARE } from './prepare.ts';

const LARGEST_SELF_EVIDENT_CHANGE = 120;
const CONTEXT_LINES = 10;
const NO_SECOND_MODEL = 'No second model is available, so the checks decide.';

export interface Work extends Change {
  authors: readonly Author[];
  proof: Proof;
}

/** Where no judge will be asked, whatever the change is, this records why. */
export async function withoutJudge(turn: Turn, authors: readonly Author[]): Promise<Judgement | undefined> {
  if (turn.pipeline.settings.isBare) return skipJudge(turn, BARE);
  return (await turn.pipeline.benches.find(turn, authors)) ? undefined : skipJudge(turn, NO_SECOND_MODEL);
}

/** Has another model grade the diff and the check's output. */
export async function judge(turn: Turn, { repository, base, commit, files, authors, proof }: Work): Promise<Judgement> {
  const isSmall = sizeOf(files) <= LARGEST_SELF_EVIDENT_CHANGE && files.every(({ added }) => added !== null);
  // The check was chosen before any message came, so turning it green does not show that one was followed.
  const isSelfEvident = proof.isRedToGreen && proof.altered.length === 0 && isSmall && turn.messages.size === 0;
  if (isSelfEvident && !turn.pipeline.settings.reviewer)
    return skipJudge(turn, "The check went from red to green, with the base's tests untouched.");
  const skipped = await withoutJudge(turn, authors);
  if (skipped) return skipped;

  return turn.stage('judge', async (step) => {
    const texts = await Promise.all([
      readPatch(repository, base, commit, { context: CONTEXT_LINES }),
      readDisguisedText(repository, files),
    ]);
    const patch = turn.context.secrets.mask(texts.join(''));
    const paths = files.map(({ path }) => path);
    const judgement = await turn.pipeline.desk.review({ turn, step, authors, paths, patch, proof });
    turn.pipeline.signal?.throwIfAborted();
    Object.assign(step.stage, judgement.judge, { detail: describe(judgement) });
    turn.record.judgement = judgement;
    return judgement;
  });
}

export async function skipJudge(turn: Turn, reason: string): Promise<Judgement> {
  await turn.skip('judge', reason);
  turn.record.judgement = { ...unjudged(reason), verdict: 'skipped' };
  return turn.record.judgement;
}

/** In changed lines. A binary file counts as two. */
export function sizeOf(files: readonly ChangedFile[]): number {
  return files.reduce((sum, { added, removed }) => sum + (added ?? 1) + (removed ?? 1), 0);
}

function describe({ verdict, reason, findings }: Judgement): string {
  const said = findings.length > 0 && verdict === 'rejected' ? findings.join('; ') : reason;
  return said ? `${verdict}: ${said}` : verdict;
}
