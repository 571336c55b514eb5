import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { actorOf, type Project } from '@atris/fleet';
import type { Memory, MemoryContext, MemoryEdit, NewMemory } from '@atris/grounding/memory';
import type { MemoryClass } from '@atris/store';
import { readNotes } from './notes.ts';

export type { Memory, MemoryClass, MemoryEdit, NewMemory };

export interface MemoryFilter {
  class?: MemoryClass;
  kind?: string;
  /** Only what a turn would recall for these words, in that order. */
  query?: string;
}

export interface MemoryImport {
  added: Memory[];
  /** Those that were already known. */
  refreshed: Memory[];
}

/** The project's memories. Each method is a verb of `atris memory`, and rejects where that would refuse. */
export class ProjectMemory {
  readonly #project: () => Promise<Project>;

  constructor(project: () => Promise<Project>) {
    this.#project = project;
  }

  async remember(memory: NewMemory): Promise<Memory> {
    const { context, remember } = await this.#open();
    return remember(context, memory);
  }

  /** Newest first, faded ones too. */
  async list({ query, kind, class: memoryClass }: MemoryFilter = {}): Promise<Memory[]> {
    const { context, recall, asOfNow } = await this.#open();
    const found = query === undefined ? context.memories.list().map(asOfNow) : recall(context.memories, query);
    return found.filter(
      (memory) => (!memoryClass || memory.class === memoryClass) && (!kind || memory.kind === kind.toLowerCase()),
    );
  }

  async show(id: string): Promise<Memory> {
    const { context, findMemory } = await this.#open();
    return findMemory(context.memories, id);
  }

  async edit(id: string, edit: MemoryEdit): Promise<Memory> {
    const { context, editMemory } = await this.#open();
    return editMemory(context, id, edit);
  }

  async remove(ids: readonly string[]): Promise<Memory[]> {
    const { context, forget } = await this.#open();
    return forget(context, ids);
  }

  async promote(id: string, to: Pick<MemoryEdit, 'class' | 'enforcement'> = {}): Promise<Memory> {
    const { context, promoteMemory } = await this.#open();
    return promoteMemory(context, id, to);
  }

  /** `from` is a path or a stream. Either every note is kept or none is. */
  async importNotes(
    from: string | AsyncIterable<Uint8Array>,
    shared: Omit<NewMemory, 'text' | 'source'> = {},
  ): Promise<MemoryImport> {
    const { context, cwd, rememberAll } = await this.#open();
    const isPath = typeof from === 'string';
    const notes = await readNotes(isPath ? createReadStream(resolve(cwd, from)) : from);
    return rememberAll(
      context,
      notes.map((note) => ({ ...shared, ...note, source: isPath ? from : undefined })),
    );
  }

  /** The library is loaded on demand, so that other commands do not wait for it. */
  async #open(): Promise<typeof import('@atris/grounding/memory') & { context: MemoryContext; cwd: string }> {
    const project = await this.#project();
    const { store, key, secrets, cwd } = project;
    const memories = store.memories(key);
    const context = { memories, secrets, isPerson: actorOf(project).isPerson };
    return { ...(await import('@atris/grounding/memory')), context, cwd };
  }
}
