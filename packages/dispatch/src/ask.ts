import type { Listener } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { DispatchContext } from './context.ts';
import { dispatch } from './dispatch.ts';
import type { Answer } from './job.ts';
import { checkPrompt } from './limits.ts';
import { selectWorker, type WorkerChoice } from './select.ts';
import type { Worker } from './worker.ts';

export interface Question extends WorkerChoice {
  prompt: string;
  limitsFor(worker: Worker): Limits;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export async function ask(context: DispatchContext, question: Question): Promise<Answer> {
  const { prompt, signal, onEvent } = question;
  checkPrompt(prompt);
  const worker = await selectWorker(context, question);
  return dispatch(context, {
    kind: 'ask',
    worker,
    prompt,
    cwd: context.cwd,
    access: { mode: 'read-only' },
    limits: question.limitsFor(worker),
    signal,
    onEvent,
  });
}
