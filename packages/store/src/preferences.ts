import type { Database } from './database.ts';

/** The user's decisions, such as the switched engine or trust in a project. They belong to the machine. */
export class Preferences {
  readonly #database: Database;
  readonly #scope: string;

  constructor(database: Database, scope: string) {
    this.#database = database;
    this.#scope = scope;
  }

  get(name: string): string | undefined {
    const sql = 'SELECT value FROM preferences WHERE scope = ? AND name = ?';
    return this.#database.get<{ value: string }>(sql, this.#scope, name)?.value;
  }

  /** `undefined` forgets the decision. */
  set(name: string, value: string | undefined): void {
    if (value === undefined)
      this.#database.run('DELETE FROM preferences WHERE scope = ? AND name = ?', this.#scope, name);
    else this.#database.run('INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)', this.#scope, name, value);
  }
}
