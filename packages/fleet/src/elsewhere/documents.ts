import type { Guard } from '@atris/core';
import type { Answer } from '@atris/dispatch';
import type { Draft, Task } from '@atris/store';
import type { BuildChoices } from '../build-session.ts';
import type { DraftOrder } from '../drafting.ts';

export interface DraftRequest extends Pick<DraftOrder, 'base' | 'earlier' | 'authors'> {
  task: Pick<Task, 'id' | 'title' | 'packet' | 'links' | 'plan' | 'revisions'>;
  target: string;
  check: string | undefined;
  choices: BuildChoices;
  /** The building machine's, which hold beside the worker's own. */
  guards: readonly Guard[];
}

export interface DraftReply extends Pick<Draft, 'commit' | 'doubt' | 'authors' | 'isFinished'> {
  machine: string;
  runs: Answer[];
  /** Why the draft is not fit to be checked. */
  failure?: string;
}

/** The choices that one machine may make for another. None of them widens a permission. */
export function travellingChoices(choices: BuildChoices): BuildChoices {
  const { job, model, effort, wait, pipeline, agent, member, timeout, stall } = choices;
  return { job, model, effort, wait, pipeline, agent, member, timeout, stall };
}
