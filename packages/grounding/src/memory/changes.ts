import { AtrisError, isAtrisError } from '@atris/core';
import type { Memories, MemoryClass, MemoryRecord, Secrets } from '@atris/store';
import { termsOf } from '../text/terms.ts';
import { inRange, keyOf, storedKind, storedText } from './fields.ts';
import { asOfNow, type Memory } from './memory.ts';

const CLASSES: readonly MemoryClass[] = ['OBSERVATION', 'RULE', 'FACT'];
const FIRST_CONFIDENCE = 70;
const CONFIDENCE_PER_REPEAT = 10;
const DEFAULT_ENFORCEMENT = 50;

export interface MemoryContext {
  memories: Memories;
  secrets: Secrets;
  /** Only a person may make, change or remove a fact. */
  isPerson?: boolean;
}

export interface NewMemory {
  text: string;
  /** Defaults to an observation, or with `enforcement` to a rule. */
  class?: MemoryClass;
  kind?: string;
  enforcement?: number;
  /** Where it came from, such as a turn's id. */
  source?: string;
}

export interface MemoryEdit extends Partial<Omit<NewMemory, 'source'>> {
  confidence?: number;
}

type Draft = Omit<MemoryRecord, 'id'> & { id?: string };

/** Saying the same thing again refreshes the memory that says it, and never lowers its class. */
export function remember(context: MemoryContext, memory: NewMemory): Memory {
  return context.memories.transaction(() => addOrRefresh(context, memory).memory);
}

/** All of them, or none. A refusal names the `line` of the memory at fault. */
export function rememberAll(
  context: MemoryContext,
  entries: readonly (NewMemory & { line: number })[],
): { added: Memory[]; refreshed: Memory[] } {
  const results = context.memories.transaction(() =>
    entries.map(({ line, ...memory }) => {
      try {
        return addOrRefresh(context, memory);
      } catch (error) {
        if (!isAtrisError(error)) throw error;
        throw new AtrisError(error.code, `Line ${line}: ${error.message} Nothing was imported.`);
      }
    }),
  );
  return {
    added: results.filter(({ isNew }) => isNew).map(({ memory }) => memory),
    refreshed: results.filter(({ isNew }) => !isNew).map(({ memory }) => memory),
  };
}

export function editMemory(context: MemoryContext, id: string, edit: MemoryEdit): Memory {
  if (Object.values(edit).every((value) => value === undefined))
    throw new AtrisError('usage', 'Nothing to change; give a new text, class, kind, confidence or enforcement.');
  return context.memories.transaction(() => save(context, findMemory(context.memories, id), edit));
}

/** To the next class, unless `edit` names a higher one. */
export function promoteMemory(
  context: MemoryContext,
  id: string,
  edit: Pick<MemoryEdit, 'class' | 'enforcement'>,
): Memory {
  return context.memories.transaction(() => {
    const memory = findMemory(context.memories, id);
    const to = edit.class ?? CLASSES[CLASSES.indexOf(memory.class) + 1];
    if (to && isHigher(to, memory.class)) return save(context, memory, { ...edit, class: to });
    const way = `\`atris memory edit ${memory.id} --class\` sets any class`;
    throw new AtrisError('usage', `${memory.id} is already of class ${memory.class}; ${way}.`);
  });
}

/** All of them, or none. Returns what was removed. */
export function forget(context: MemoryContext, ids: readonly string[]): Memory[] {
  const { memories } = context;
  return memories.transaction(() => {
    const found = ids.map((id) => findMemory(memories, id));
    if (found.some((memory) => memory.class === 'FACT')) requirePerson(context, 'remove');
    for (const { id } of found) memories.remove(id);
    return found;
  });
}

export function findMemory(memories: Memories, id: string): Memory {
  const record = memories.get(id);
  if (record) return asOfNow(record);
  throw new AtrisError('usage', `This project has no memory "${id}"; \`atris memory\` lists them with their ids.`);
}

function addOrRefresh(context: MemoryContext, { source, ...given }: NewMemory): { memory: Memory; isNew: boolean } {
  const text = storedText(context.secrets, given.text);
  const asked = given.class ?? (given.enforcement === undefined ? 'OBSERVATION' : 'RULE');
  const known = context.memories.withKey(keyOf(text));
  if (known?.class === 'FACT' && !context.isPerson) return { memory: asOfNow(known), isNew: false };
  const now = new Date().toISOString();
  const draft: Draft = known
    ? {
        ...known,
        confidence: Math.min(100, Math.max(FIRST_CONFIDENCE, asOfNow(known).confidence + CONFIDENCE_PER_REPEAT)),
      }
    : {
        text,
        class: 'OBSERVATION',
        kind: 'note',
        confidence: FIRST_CONFIDENCE,
        enforcement: null,
        source: source ? context.secrets.mask(source) : null,
        createdAt: now,
        confirmedAt: now,
      };
  const edit = {
    kind: given.kind,
    enforcement: given.enforcement,
    class: isHigher(asked, draft.class) ? asked : undefined,
  };
  return { memory: save(context, draft, edit, now), isNew: !known };
}

/** `draft.confidence` is as of now, so the clock starts again. */
function save(context: MemoryContext, draft: Draft, edit: MemoryEdit, now = new Date().toISOString()): Memory {
  const { memories, secrets } = context;
  const memoryClass = edit.class ?? draft.class;
  if (memoryClass === 'FACT' || draft.class === 'FACT')
    requirePerson(context, draft.class === 'FACT' ? 'change' : 'make');
  if (edit.enforcement !== undefined && memoryClass !== 'RULE')
    throw new AtrisError('usage', `Only a RULE has an enforcement, and this is of class ${memoryClass}; leave it out.`);

  const text = edit.text === undefined ? draft.text : storedText(secrets, edit.text);
  const twin = memories.withKey(keyOf(text));
  if (twin && twin.id !== draft.id)
    throw new AtrisError('usage', `${twin.id} already says that; remove one of the two with \`atris memory rm\`.`);
  const confidence = edit.confidence ?? (isHigher(memoryClass, draft.class) ? 100 : draft.confidence);
  const enforcement = edit.enforcement ?? draft.enforcement ?? DEFAULT_ENFORCEMENT;
  const record: Draft = {
    ...draft,
    text,
    class: memoryClass,
    kind: edit.kind === undefined ? draft.kind : storedKind(secrets, edit.kind),
    confidence: inRange('confidence', confidence, 0),
    enforcement: memoryClass === 'RULE' ? inRange('enforcement', enforcement, 1) : null,
    confirmedAt: now,
  };
  return asOfNow(memories.save(record, { key: keyOf(text), terms: termsOf(text) }));
}

function isHigher(a: MemoryClass, b: MemoryClass): boolean {
  return CLASSES.indexOf(a) > CLASSES.indexOf(b);
}

function requirePerson({ isPerson }: MemoryContext, verb: string): void {
  if (isPerson) return;
  const way = 'ask one to do it in their own terminal';
  throw new AtrisError('usage', `Only a person may ${verb} a FACT, and this process is an agent's; ${way}.`);
}
