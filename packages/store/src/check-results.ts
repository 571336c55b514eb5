import type { CheckRecord } from './build-records.ts';
import type { Database } from './database.ts';

/** Results of checks, under a key that names the tree, the command and its surroundings. */
export class CheckResults {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get(key: string): CheckRecord | undefined {
    const sql = 'SELECT result FROM check_results WHERE key = ? AND until > ?';
    const row = this.#database.get<{ result: string }>(sql, key, Date.now());
    return row && JSON.parse(row.result);
  }

  set(key: string, result: CheckRecord, keepMs: number): void {
    this.#database.run('DELETE FROM check_results WHERE until <= ?', Date.now());
    this.#database.run('REPLACE INTO check_results VALUES (?, ?, ?)', key, Date.now() + keepMs, JSON.stringify(result));
  }
}
