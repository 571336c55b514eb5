import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';
import type { TurnRecord } from './turn-records.ts';

interface Row {
  owner: Owner | null;
  record: string;
}

/** The turns of every project. Each names its engine runs, whose logs hold what was said. */
export class Turns {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `record` must already be masked. */
  save(record: TurnRecord): void {
    const { id, root, conversation, task, startedAt, status } = record;
    const sql = `
      INSERT INTO turns (id, root, conversation, task, started_at, owner, record) VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET owner = excluded.owner, record = excluded.record`;
    const owner = status === 'running' ? currentOwner() : null;
    this.#database.run(sql, id, root, conversation, task, startedAt, owner, JSON.stringify(record));
  }

  /** Of one checkout, newest first, as are all these lists. */
  list(root: string, limit: number): TurnRecord[] {
    return this.#where('root = ?', limit, root);
  }

  /** Those that were no build. */
  conversing(root: string, limit: number): TurnRecord[] {
    return this.#where('root = ? AND conversation IS NOT NULL', limit, root);
  }

  ofConversation(id: string, limit: number): TurnRecord[] {
    return this.#where('conversation = ?', limit, id);
  }

  lastOfTask(root: string, task: string): TurnRecord | undefined {
    return this.#where('root = ? AND task = ? COLLATE NOCASE', 1, root, task)[0];
  }

  /** The latest that may have changed the checkout and is not undone. */
  lastToUndo(root: string): TurnRecord | undefined {
    const changed = `record ->> '$.snapshot.before' IS NOT record ->> '$.snapshot.after'`;
    return this.#where(`root = ? AND ${changed} AND NOT record ->> '$.snapshot.isUndone'`, 1, root)[0];
  }

  /** Up to two whose id contains `part`, which is enough to tell whether it names just one. */
  matching(part: string): TurnRecord[] {
    return this.#where('instr(id, ?)', 2, part);
  }

  prune(time: Date): void {
    this.#database.run('DELETE FROM turns WHERE owner IS NULL AND started_at <= ?', time.toISOString());
  }

  #where(condition: string, limit: number, ...values: string[]): TurnRecord[] {
    const sql = `SELECT owner, record FROM turns WHERE ${condition} ORDER BY seq DESC LIMIT ?`;
    return this.#database.all<Row>(sql, ...values, limit).map(({ owner, record }) => ({
      ...JSON.parse(record),
      ...(owner && !isAlive(owner) && { status: 'interrupted', reason: 'atris ended while this turn was running.' }),
    }));
  }
}
