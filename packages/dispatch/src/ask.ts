import type { Listener } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { DispatchContext } from './context.ts';
import { holdFirstWords } from './first-words.ts';
import type { Answer, Job } from './job.ts';
import { checkPrompt } from './limits.ts';
import { Lineup, type WorkerChoice } from './lineup.ts';
import { withPrep } from './prep.ts';
import type { Worker } from './worker.ts';

export interface Question extends WorkerChoice {
  prompt: string;
  limitsFor(worker: Worker): Limits;
  /** Set when it is the user's own question, which a later run may continue. */
  conversation?: Job['conversation'];
  /** Stands around each run, to hold it to a budget. */
  meter?(job: Job, run: (job: Job) => Promise<Answer>): Promise<Answer>;
  refusalOf?(worker: Worker): string | undefined;
  signal?: AbortSignal;
  onEvent?: Listener;
}

/** The answer of the last worker that was tried. Its `attempts` names them all. */
export async function ask(context: DispatchContext, question: Question): Promise<Answer> {
  const { prompt, signal } = question;
  checkPrompt(prompt);
  const lineup = new Lineup(context, { ...question, usualJob: 'search', writes: false });
  const onEvent = question.onEvent && lineup.handsOver ? holdFirstWords(question.onEvent) : question.onEvent;
  const prepped = withPrep(context);
  const run = (job: Job): Promise<Answer> => question.meter?.(job, prepped) ?? prepped(job);
  const { last, nobodyLeft } = await lineup.run((worker) =>
    run({
      kind: 'ask',
      worker,
      prompt,
      cwd: context.cwd,
      access: { mode: 'read-only' },
      conversation: question.conversation,
      limits: question.limitsFor(worker),
      signal,
      onEvent,
    }),
  );
  return { ...last, nobodyLeft };
}
