import type { CheckRecord, Judgement } from '@atris/store';
import { listPaths } from '@atris/workspace';
import { bullets, excerpt, fenced, section } from '../prompt-parts.ts';
import type { Turn } from '../turn.ts';
import { BARE } from './prepare.ts';

/** Below this, the judge is guessing, and a revision could as well make things worse. */
export const LEAST_CONFIDENCE = 40;

/** What stands between a change and its acceptance. */
export interface Findings {
  /** For the worker. */
  text: string;
  /** The same in one line, for later turns to learn from. */
  lesson: string;
  isTooUnsure?: boolean;
}

export function findingsOfCheck({ command, status, output, isSetup }: CheckRecord): Findings {
  const what = `the ${isSetup ? 'setup' : 'check'} \`${command}\` ${status === 'failed' ? 'failed' : status === 'timeout' ? 'ran out of time' : 'could not start'}`;
  return {
    text: `On a clean checkout of your change, ${what}. The end of its output:\n\n${fenced(output)}`,
    lesson: what,
  };
}

export function findingsOfJudge({ findings, reason, confidence }: Judgement): Findings {
  const points = findings.length > 0 ? findings : [reason || 'The request is not fully met.'];
  return {
    text: `Another model reviewed your diff and found it incomplete:\n\n${bullets(points)}${findings.length > 0 && reason ? `\n\nIts reasoning: ${reason}` : ''}`,
    lesson: points.join('; '),
    isTooUnsure: confidence !== null && confidence < LEAST_CONFIDENCE,
  };
}

/** Whether the worker gets another round. If not, the turn records why. */
export async function mayRevise(turn: Turn, roundsSoFar: number, { isTooUnsure }: Findings): Promise<boolean> {
  const { settings, budget, signal } = turn.pipeline;
  if (signal?.aborted) return false;
  const obstacle =
    (settings.isBare && BARE) ||
    (roundsSoFar >= settings.reviseRounds && 'No round of revision is left.') ||
    (isTooUnsure && 'The judge is too unsure for a revision.') ||
    (await budget.exhaustion());
  if (obstacle) await turn.skip('revise', obstacle);
  return !obstacle;
}

export function revisionRequest({ text }: Findings): string {
  return section(
    'Findings to address',
    'Your work on this request is in the folder, and it is not accepted yet.',
    text,
    'Put that right, and keep what is already right. Do not weaken or remove tests to get there.',
  );
}

export async function saveLesson(
  { context, record }: Turn,
  { lesson }: Findings,
  paths: readonly string[],
): Promise<void> {
  const { LONGEST_MEMORY, remember } = await import('@atris/grounding/memory');
  const { store, secrets, key } = context;
  const where = paths.length > 0 ? `, in ${excerpt(listPaths(paths, 5), 300)},` : '';
  const text = `A first go at "${excerpt(record.prompt, 160)}"${where} was sent back: ${lesson}`;
  const memory = { text: excerpt(secrets.mask(text), LONGEST_MEMORY / 2), kind: 'gotcha', source: record.id };
  remember({ memories: store.memories(key), secrets }, memory);
}
