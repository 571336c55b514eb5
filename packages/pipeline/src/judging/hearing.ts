import { messageOf } from '@atris/core';
import type { Answer } from '@atris/dispatch';
import type { Judgement } from '@atris/store';
import pLimit from 'p-limit';
import { authorOf } from '../stages/execute.ts';
import { type Case, PART_CHARACTERS, splitPatch } from './case.ts';
import { batchPrompt, labelOf, reviewPrompt } from './prompt.ts';
import { readVerdict, readVerdicts, unjudged } from './verdict.ts';

const MOST_PARTS = 20;
const PARTS_AT_ONCE = 4;

/** Every part of the diff must be approved. */
export async function hearAlone(subject: Case): Promise<Judgement> {
  const parts = splitPatch(subject.patch);
  if (parts.length > MOST_PARTS)
    return unjudged(`The diff is over the limit of ${(MOST_PARTS * PART_CHARACTERS) / 1e6} MB that a judge can read.`);
  const inTurn = pLimit(PARTS_AT_ONCE);
  const hearPart = async (patch: string, index: number): Promise<Judgement> => {
    const before = patch.startsWith('diff --git ')
      ? undefined
      : parts
          .slice(0, index)
          .join('')
          .match(/^diff --git .*\n/gm)
          ?.at(-1);
    const prompt = reviewPrompt(
      subject,
      parts.length > 1 ? { patch: (before ?? '') + patch, number: index + 1, of: parts.length } : undefined,
    );
    const heard = await hear(subject, prompt, (text) => readVerdict(text, joinEvidence([subject])));
    return typeof heard === 'string' ? unjudged(heard) : { ...heard.verdicts, judge: authorOf(heard.answer) };
  };
  const judgements = await Promise.all(parts.map((patch, index) => inTurn(hearPart, patch, index)));
  const rejections = judgements.filter(({ verdict }) => verdict === 'rejected');
  if (rejections[0]) return { ...rejections[0], findings: rejections.flatMap(({ findings }) => findings) };
  return judgements.find(({ verdict }) => verdict !== 'approved') ?? judgements[0] ?? unjudged('The diff is empty.');
}

/** One run for all of them. A change that it gives no verdict on is heard alone. */
export async function hearTogether(subjects: readonly [Case, ...Case[]]): Promise<Judgement[]> {
  // Any answer will do, since the same judge may manage the changes one by one.
  const heard = await hear(subjects[0], batchPrompt(subjects), (text) => readVerdicts(text, joinEvidence(subjects)));
  return Promise.all(
    subjects.map((subject) => {
      const verdict = typeof heard === 'object' && heard.verdicts.get(labelOf(subject));
      return verdict ? { ...verdict, judge: authorOf(heard.answer) } : hearAlone(subject);
    }),
  );
}

/** What the first judge to give a valid answer said, or why none did. */
async function hear<Verdicts>(
  { turn, step, authors }: Case,
  prompt: string,
  read: (text: string) => Verdicts | undefined,
): Promise<{ answer: Answer; verdicts: Verdicts } | string> {
  const { benches, context, settings } = turn.pipeline;
  const faultOf = ({ id, status, text, textTruncated }: Answer): string | undefined => {
    if (status !== 'ok') return status === 'cancelled' ? undefined : `ended as ${status}`;
    if (!textTruncated && read(text)) return undefined;
    context.store.runs.amend(id, { outcome: 'failed' });
    return 'gave no valid verdict';
  };
  try {
    const bench = await benches.find(turn, authors);
    if (typeof bench !== 'object') return bench ?? 'No judge is left.';
    const facts = {
      kind: 'judge',
      prompt,
      title: turn.prompt,
      cwd: context.root,
      access: { mode: 'read-only' },
    } as const;
    const answer = await bench.hear(
      (worker) => step.run({ ...facts, worker, limits: settings.readerLimits(worker) }),
      faultOf,
    );
    const verdicts = answer.status === 'ok' && read(answer.text);
    return verdicts
      ? { answer, verdicts }
      : `${answer.engine}: ${answer.message ?? answer.status} See \`atris runs show ${answer.id}\`.`;
  } catch (error) {
    return context.secrets.mask(messageOf(error));
  }
}

function joinEvidence(subjects: readonly Case[]): string {
  return subjects.flatMap(({ patch, proof }) => [patch, ...proof.checks.map(({ output }) => output)]).join('\n');
}
