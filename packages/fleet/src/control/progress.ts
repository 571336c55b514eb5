import type { AtrisEvent } from '@atris/core';

/** What a task's events say about it. */
export interface Progress {
  stage: string;
  activity: string;
  workers: readonly string[];
}

export const WAITING: Progress = { stage: 'waiting', activity: '', workers: [] };

export function advance(before: Progress, event: AtrisEvent): Progress {
  if (event.type === 'step' && event.stage)
    return { ...before, stage: event.stage === 'ended' ? event.label : event.stage, activity: '' };
  if (event.type === 'plan') return { ...before, stage: 'working', activity: `split into ${event.tasks.length} tasks` };
  const activity = activityOf(event) ?? before.activity;
  if (event.type !== 'run-start') return activity === before.activity ? before : { ...before, activity };
  const { kind, engine } = event.receipt;
  if (kind === 'judge' || kind === 'triage')
    return { ...before, activity, stage: kind === 'judge' ? 'judging' : 'preparing' };
  return { stage: 'working', activity, workers: [...new Set([...before.workers, engine])] };
}

/** What an engine is now doing, if the event tells. */
export function activityOf(event: AtrisEvent): string | undefined {
  switch (event.type) {
    case 'run-start':
      return event.receipt.kind === 'prep' ? 'waiting for its brief' : 'thinking';
    case 'tool-end':
      return 'thinking';
    case 'text':
      return 'answering';
    case 'tool-start':
      return `${event.name} ${event.detail ?? ''}`;
    case 'retry':
      return `retrying: ${event.message}`;
    default:
      return undefined;
  }
}
