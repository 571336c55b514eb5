import { join } from 'node:path';
import type { Database } from './database.ts';

/** Where a conversation is held. `seat` tells the copies of one engine in a fan apart, and is otherwise 1. */
export interface ConversationPlace {
  engine: string;
  folder: string;
  seat: number;
}

export interface Conversation extends ConversationPlace {
  /** The run that began it. */
  id: string;
  /** The engine's own name for it. */
  sessionId: string;
  lastRun: string;
}

const COLUMNS = 'id, engine, folder, seat, session_id AS sessionId, last_run AS lastRun';

/** The handles with which engines' conversations can be continued. They outlast the runs' own records. */
export class Conversations {
  readonly #database: Database;
  readonly #snapshots: string;

  constructor(database: Database, snapshots: string) {
    this.#database = database;
    this.#snapshots = snapshots;
  }

  /** Makes it the last of its place. */
  save({ id, engine, folder, seat, sessionId, lastRun }: Conversation): void {
    const sql = 'REPLACE INTO conversations (id, engine, folder, seat, session_id, last_run) VALUES (?, ?, ?, ?, ?, ?)';
    this.#database.run(sql, id, engine, folder, seat, sessionId, lastRun);
  }

  last({ engine, folder, seat }: ConversationPlace): Conversation | undefined {
    const sql = `SELECT ${COLUMNS} FROM conversations WHERE engine = ? AND folder = ? AND seat = ? ORDER BY seq DESC`;
    return this.#database.get(sql, engine, folder, seat);
  }

  find({ engine, folder }: ConversationPlace, sessionId: string): Conversation | undefined {
    const sql = `SELECT ${COLUMNS} FROM conversations WHERE engine = ? AND folder = ? AND session_id = ?`;
    return this.#database.get(sql, engine, folder, sessionId);
  }

  /** An engine ties a session to its folder, so each turn's snapshot is made at the same path. */
  snapshotDir(id: string): string {
    return join(this.#snapshots, id);
  }
}
