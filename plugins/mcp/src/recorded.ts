import { setTimeout as sleep } from 'node:timers/promises';
import type { Atris } from '@atris/sdk';

const POLL_MS = 250;
const LONGEST_TEXT = 100_000;

/** What the record says of a build's task, a fan or a run that another connection started. `patience` ends the wait. */
export async function recordOf(atris: Atris, id: string, patience: AbortSignal): Promise<object> {
  const isTask = await atris.looksLikeTaskId(id);
  for (;;) {
    const record = await (isTask ? taskRecord(atris, id) : runRecord(atris, id));
    if (record.status !== 'running' || patience.aborted) return record;
    await sleep(POLL_MS, null, { signal: patience }).catch(() => {});
  }
}

async function taskRecord(atris: Atris, reference: string): Promise<{ id: string; status: string }> {
  const { events: _, ...task } = await atris.tasks.show(reference);
  const live = (await atris.fleet.list()).find(({ id }) => id === task.id);
  return live?.state === 'waiting' || live?.state === 'running' ? { ...task, status: 'running' } : task;
}

async function runRecord(atris: Atris, id: string): Promise<{ id: string; status?: string; text?: string }> {
  try {
    return await atris.runs.find(id);
  } catch (noSuchRun) {
    return { id, text: await noteOfFan(atris, id).catch(() => Promise.reject(noSuchRun)) };
  }
}

async function noteOfFan(atris: Atris, runId: string): Promise<string> {
  let note = '';
  for await (const piece of atris.fans.note({ runId })) {
    note += piece;
    if (note.length > LONGEST_TEXT)
      return `${note.slice(0, LONGEST_TEXT)}\n[Cut short. \`atris collect\` gives all of it.]`;
  }
  return note;
}
