import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AtrisError } from '@atris/core';
import type { DispatchContext } from '../context.ts';
import { noteName, readFrontMatter } from './collect.ts';
import { slotsOf } from './note.ts';
import { checkRunId, RunFolder } from './run-folder.ts';
import type { Slot } from './slots.ts';

// It may come from a note that anyone has edited, and some engines take it for a file name.
const SESSION_ID = /^\w[\w.:@=+-]{0,255}$/;

/** What is needed to continue one slot's conversation. */
export interface Handle {
  slot: string;
  engine: string;
  sessionId: string;
  /** Unknown for a note that does not say. */
  folder?: string;
}

export interface HandlePlaces {
  /** The folder of run folders. */
  parent: string;
  /** Where the user is, and so where `memory/raw` is. */
  from: string;
}

/** From the run's folder, else atris's own record, else its collected note. `reference` may also be a note's path. */
export async function handlesOfRun(
  context: DispatchContext,
  reference: string,
  places: HandlePlaces,
): Promise<Handle[]> {
  const handles = await findHandles(context, reference, places);
  if (!handles)
    throw new AtrisError(
      'usage',
      `There is no run or note "${reference}" to resume; go to the folder where it ran, or name its place with -o.`,
    );
  if (handles.length === 0) throw new AtrisError('usage', `${reference} left no conversation to resume.`);
  const elsewhere = handles.find(({ folder = context.cwd }) => folder !== context.cwd);
  if (elsewhere)
    throw new AtrisError(
      'usage',
      `The conversation of ${reference} belongs to ${elsewhere.folder}; name that with -C.`,
    );
  return handles;
}

/** The slot's own, or the only one of its engine. */
export function sessionFor({ name, worker }: Slot, all: readonly Slot[], handles: readonly Handle[]): string {
  const { id } = worker.engine;
  const ofEngine = handles.filter(({ engine }) => engine === id);
  const isAlone = ofEngine.length === 1 && all.filter((slot) => slot.worker.engine.id === id).length === 1;
  const handle = isAlone ? ofEngine[0] : ofEngine.find(({ slot }) => slot === name);
  if (handle) return handle.sessionId;
  const held = handles.map(({ slot }) => slot).join(', ');
  throw new AtrisError('usage', `That run has conversations of ${held}, and none of ${name}; name the same engines.`);
}

/** Of that engine in this folder: the last on record, else that of the newest collected note. */
export async function lastSession(
  { store, cwd }: DispatchContext,
  { name, seat, worker }: Slot,
  { from }: HandlePlaces,
): Promise<string | undefined> {
  const stored = store.conversations.last({ engine: worker.engine.id, folder: cwd, seat });
  const raw = rawNotes(from);
  if (stored || !existsSync(raw)) return stored?.sessionId;
  let newest: { started: string; sessionId?: string } = { started: '' };
  for (const file of readdirSync(raw).filter((each) => each.endsWith('.md'))) {
    const fields = await readFrontMatter(join(raw, file));
    const handle = handlesOfNote(fields).find(({ slot, folder }) => slot === name && folder === cwd);
    const started = String(fields.started_at);
    if (handle && started > newest.started) newest = { started, sessionId: handle.sessionId };
  }
  return newest.sessionId;
}

async function findHandles(
  { store }: DispatchContext,
  reference: string,
  { parent, from }: HandlePlaces,
): Promise<Handle[] | undefined> {
  const isPath = reference.endsWith('.md');
  if (!isPath && existsSync(join(parent, checkRunId(reference)))) {
    return slotsOf(RunFolder.open(join(parent, reference))).flatMap(({ slot, meta }) =>
      handleOf(slot, meta?.session_id, meta?.cwd),
    );
  }
  const receipt = store.runs.get(reference);
  if (receipt) return handleOf(receipt.engine, receipt.sessionId, receipt.cwd);
  const note = isPath ? resolve(from, reference) : join(rawNotes(from), noteName(reference));
  return existsSync(note) ? handlesOfNote(await readFrontMatter(note)) : undefined;
}

function handlesOfNote({ session_ids, session_id, providers, cwd }: Record<string, unknown>): Handle[] {
  const sessions = session_ids && typeof session_ids === 'object' ? session_ids : { [String(providers)]: session_id };
  return Object.entries(sessions).flatMap(([slot, id]) => handleOf(slot, id, cwd));
}

function handleOf(slot: string, sessionId: unknown, folder: unknown): Handle[] {
  if (typeof sessionId !== 'string' || !SESSION_ID.test(sessionId)) return [];
  const engine = slot.replace(/@\d+$/, '');
  return [{ slot, engine, sessionId, folder: typeof folder === 'string' ? folder : undefined }];
}

function rawNotes(from: string): string {
  return join(from, 'memory', 'raw');
}
