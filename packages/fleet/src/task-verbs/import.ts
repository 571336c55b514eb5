import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { AtrisError, isAtrisError, messageOf, readUntilOver } from '@atris/core';
import type { Task } from '@atris/store';
import type { Project } from '../context.ts';
import { findTask } from '../task-ids.ts';
import { insertTask } from '../tasks.ts';
import { type Acting, actorOf } from './actor.ts';
import { applyChange, transact } from './change.ts';
import { type ChecklistItem, parseChecklist } from './checklist.ts';
import { withDependencies } from './dependencies.ts';

const MOST_TASKS = 500;
const LIMIT_BYTES = 1024 * 1024;

export interface ImportResult {
  added: Task[];
  /** The ids of the tasks that an earlier import made. */
  existing: string[];
  /** How many items were ticked or struck through. */
  closed: number;
  /** The lines of bullets that were left out for having no box. */
  unboxed: number[];
}

/** `source` is a path or a stream. Either every open item becomes a task or none does. */
export async function importChecklist(
  project: Project,
  source: string | AsyncIterable<Uint8Array>,
  { as }: Acting,
): Promise<ImportResult> {
  const actor = actorOf(project, as);
  const text = await readText(typeof source === 'string' ? createReadStream(resolve(project.cwd, source)) : source);
  const { items, unboxed } = parseChecklist(text, project.prefix);
  const open = items.filter(({ isClosed }) => !isClosed);
  if (open.length > MOST_TASKS)
    throw new AtrisError(
      'usage',
      `The checklist has ${open.length} open items, and the limit is ${MOST_TASKS}; split it.`,
    );
  const keys = keysOf(project, items);

  return transact(project, () => {
    const known = new Map(project.tasks.list().map(({ importKey, id }) => [importKey, id]));
    const ids = new Map<ChecklistItem, string>();
    const added = new Set<string>();
    const children = new Map<string, string[]>();
    for (const item of open) {
      const importKey = keys.get(item) ?? '';
      const id = known.get(importKey) ?? insertItem(project, item, importKey, as).id;
      ids.set(item, id);
      if (!known.has(importKey)) added.add(id);
      const parent = ids.get(openParent(item) ?? item);
      // A dependency between two older tasks may have been removed on purpose.
      if (parent && parent !== id && (added.has(id) || added.has(parent)))
        children.set(parent, [...(children.get(parent) ?? []), id]);
    }
    for (const [parent, more] of children) {
      const note = `Comes after ${more.join(', ')}.`;
      const after = withDependencies(project, parent, more);
      applyChange(project, findTask(project, parent), actor, () => ({ after, note }));
    }
    return {
      added: [...added].map((id) => findTask(project, id)),
      existing: [...ids.values()].filter((id) => !added.has(id)),
      closed: items.length - open.length,
      unboxed,
    };
  });
}

function insertItem(project: Project, { title, line }: ChecklistItem, importKey: string, as?: string): Task {
  try {
    return insertTask(project, { title, as }, { importKey });
  } catch (error) {
    throw isAtrisError(error)
      ? new AtrisError(error.code, `Line ${line}: ${error.message} Nothing was imported.`)
      : error;
  }
}

function openParent({ parent }: ChecklistItem): ChecklistItem | undefined {
  return parent?.isClosed ? openParent(parent) : parent;
}

/** An item is known by its words, its parent and how many like it came before, so "Add tests" may appear many times. */
function keysOf({ secrets }: Project, items: readonly ChecklistItem[]): Map<ChecklistItem, string> {
  const keys = new Map<ChecklistItem, string>();
  const counts = new Map<string, number>();
  for (const item of items) {
    const words = secrets.mask(item.title).normalize().replaceAll('~~', '').replace(/\s+/g, ' ');
    const name = `${item.parent ? keys.get(item.parent) : ''}\n${words}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    keys.set(item, createHash('sha256').update(`${count}\n${name}`).digest('hex').slice(0, 24));
  }
  return keys;
}

async function readText(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const bytes = await readUntilOver(stream, LIMIT_BYTES).catch((cause) => {
    throw new AtrisError('usage', `Cannot read the checklist (${messageOf(cause)}).`, { cause });
  });
  if (bytes.length > LIMIT_BYTES) throw new AtrisError('usage', 'The checklist is over the limit of 1 MB; split it.');
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new AtrisError('usage', 'The checklist is not UTF-8 text; save it as UTF-8 and import it again.');
  return bytes.toString();
}
