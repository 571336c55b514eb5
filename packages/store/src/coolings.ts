import type { Database } from './database.ts';

// A key cannot be NULL, and no model has this name.
const WHOLE_ENGINE = '*';
const CLOCK_SLACK_MS = 60_000;

export interface StoredCooling {
  engine: string;
  /** `null` cools the whole engine, and "" the worker that names no model. */
  model: string | null;
  /** Milliseconds since the epoch. */
  until: number;
  reason: string;
}

/** The workers and engines that are sitting out. Health belongs to the machine, not to a project. */
export class Coolings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The first to end first. One that began after `now` is void, or a clock that was set back would prolong it. */
  active(now: number): StoredCooling[] {
    const sql = `SELECT engine, nullif(model, ?1) AS model, until, reason FROM coolings
      WHERE until > ?2 AND since <= ?2 + ${CLOCK_SLACK_MS} ORDER BY until`;
    return this.#database.all(sql, WHOLE_ENGINE, now);
  }

  add({ engine, model, until, reason }: StoredCooling): void {
    const sql = 'INSERT OR REPLACE INTO coolings VALUES (?, ?, ?, ?, ?)';
    this.#database.run(sql, engine, model ?? WHOLE_ENGINE, until, reason, Date.now());
  }

  /** Ends the engine's own cooling and that of one worker, or with no model those of all its workers. */
  clear(engine: string, model?: string): void {
    const sql = 'DELETE FROM coolings WHERE engine = ? AND model IN (?, ifnull(?, model))';
    this.#database.run(sql, engine, WHOLE_ENGINE, model ?? null);
  }
}
