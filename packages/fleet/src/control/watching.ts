import { setTimeout as sleep } from 'node:timers/promises';
import type { AtrisEvent } from '@atris/core';
import { RunHistory } from '@atris/dispatch';
import type { Project } from '../context.ts';
import { findRow, isUnderWay } from './listing.ts';

const POLL_MS = 100;

export interface FollowOptions {
  follow?: boolean;
  /** Ends the watching, and not the task. */
  signal?: AbortSignal;
}

/** What a task has done so far, and with `follow` all that comes until it ends. */
export async function* fleetEvents(
  project: Project,
  reference: string,
  { follow = false, signal }: FollowOptions = {},
): AsyncGenerator<AtrisEvent> {
  const { fleet, store } = project;
  const task = findRow(project, reference).seq;
  const runs = new RunHistory(store);
  for (let last = 0; !signal?.aborted; await sleep(POLL_MS)) {
    // Asked before reading, so that the last pass sees everything.
    const hasMore = follow && isUnderWay(fleet.get(task));
    for (const { seq, entry } of fleet.entriesAfter(task, last)) {
      if (signal?.aborted) return;
      last = seq;
      if (entry.type !== 'run') {
        yield entry;
        continue;
      }
      const receipt = store.runs.get(entry.id);
      if (receipt) yield* runs.events(receipt, { follow, signal });
      else yield { type: 'notice', message: `The log of run ${entry.id} has been pruned.` };
    }
    if (!hasMore) return;
  }
}
