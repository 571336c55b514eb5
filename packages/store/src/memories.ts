import type { Database } from './database.ts';

export type MemoryClass = 'OBSERVATION' | 'RULE' | 'FACT';

export interface MemoryRecord {
  /** Such as `m12`. Never used twice. */
  id: string;
  text: string;
  class: MemoryClass;
  kind: string;
  /** From 0 to 100, as it was at `confirmedAt`. */
  confidence: number;
  /** From 1 to 100 for a rule, and otherwise `null`. */
  enforcement: number | null;
  source: string | null;
  createdAt: string;
  confirmedAt: string;
}

/** What a memory is found by. */
export interface MemoryIndex {
  /** The same for two texts that say the same. */
  key: string;
  terms: readonly string[];
}

const COLUMNS = `'m' || memories.id AS id, text, class, kind, confidence, enforcement, source,
  created_at AS createdAt, confirmed_at AS confirmedAt`;

/** One project's memories. */
export class Memories {
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  /** Newest first. */
  list(): MemoryRecord[] {
    return this.#select('ORDER BY memories.id DESC');
  }

  /** Strongest first. */
  rules(): MemoryRecord[] {
    return this.#select("AND class = 'RULE' ORDER BY enforcement DESC, memories.id");
  }

  get(id: string): MemoryRecord | undefined {
    return this.#select('AND memories.id = ?', rowOf(id))[0];
  }

  withKey(key: string): MemoryRecord | undefined {
    return this.#select('AND key = ?', key)[0];
  }

  /** Facts and observations that have any of the terms, best first. A higher `match` is a better one. */
  *search(terms: readonly string[]): Generator<MemoryRecord & { match: number }> {
    if (terms.length === 0) return;
    // CROSS JOIN keeps the search as the outer loop. Rows are read one by one, as a caller needs only the first few.
    const hits = this.#database.all<{ id: number; match: number }>(
      `SELECT memories.id, -rank AS match FROM memory_terms CROSS JOIN memories ON memories.id = memory_terms.rowid
       WHERE memory_terms MATCH ? AND project = ? AND class != 'RULE' ORDER BY match DESC, confirmed_at DESC`,
      terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(' OR '),
      this.#project,
    );
    for (const { id, match } of hits) {
      const memory = this.get(`m${id}`);
      if (memory) yield { ...memory, match };
    }
  }

  /** Adds it, or replaces the one with its id. Call it in a transaction. */
  save(memory: Omit<MemoryRecord, 'id'> & { id?: string }, { key, terms }: MemoryIndex): MemoryRecord {
    const { id, text, kind, confidence, enforcement, source, createdAt, confirmedAt } = memory;
    const values = [key, text, memory.class, kind, confidence, enforcement, source, createdAt, confirmedAt];
    this.#database.run(
      'INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      id ? rowOf(id) : null,
      this.#project,
      ...values,
    );
    const saved = this.withKey(key) as MemoryRecord;
    const index = 'INSERT OR REPLACE INTO memory_terms (rowid, terms) VALUES (CAST(? AS INTEGER), ?)';
    this.#database.run(index, rowOf(saved.id), terms.join(' '));
    return saved;
  }

  /** Call it in a transaction. */
  remove(id: string): void {
    if (this.#database.run('DELETE FROM memories WHERE project = ? AND id = ?', this.#project, rowOf(id)) > 0)
      this.#database.run('DELETE FROM memory_terms WHERE rowid = CAST(? AS INTEGER)', rowOf(id));
  }

  transaction<Result>(work: () => Result): Result {
    return this.#database.transaction(work);
  }

  #select(rest: string, ...values: (string | number)[]): MemoryRecord[] {
    return this.#database.all(`SELECT ${COLUMNS} FROM memories WHERE project = ? ${rest}`, this.#project, ...values);
  }
}

/** People also type `M12` and `12`. No row has the number 0. */
function rowOf(id: string): number {
  return Number(/^m?(\d{1,15})$/i.exec(id.trim())?.[1] ?? 0);
}
