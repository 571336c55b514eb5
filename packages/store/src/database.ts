import { closeSync, existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AtrisError } from '@atris/core';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { explainFault, isBusy } from './database-faults.ts';
import { MIGRATIONS } from './migrations.ts';

const BUSY_TIMEOUT_MS = 10_000;
const MOST_STATEMENTS = 200;

type Statement = ReturnType<DatabaseSyncInstance['prepare']>;
type Value = string | number | Uint8Array | null;

/** SQLite, shared safely by any number of atris processes. */
export class Database {
  readonly #path: string;
  readonly #connection: DatabaseSyncInstance;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string, migrations: readonly string[] = MIGRATIONS) {
    // SQLite gives its journal files the mode of the database file.
    // Only when it is new, since closing a file drops the locks of this process's other connections to it.
    if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
    // Required here, not imported above, so that commands which record nothing never load the addon.
    const { DatabaseSync }: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)(
      '@photostructure/sqlite',
    );
    this.#path = path;
    this.#connection = this.#explaining(() => new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS }));
    try {
      this.#explaining(() => this.#useWriteAheadLog());
      this.#migrate(migrations);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#explaining(() => this.#prepared(sql).run(...values)).changes);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#explaining(() => this.#prepared(sql).all(...values));
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#explaining(() => this.#prepared(sql).get(...values));
  }

  transaction<Result>(work: () => Result): Result {
    // IMMEDIATE takes the write lock first. A read that later upgrades fails at once, whatever the busy timeout.
    this.#exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.#exec('COMMIT');
      return result;
    } catch (error) {
      if (this.#connection.isTransaction) this.#exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.#connection.close();
  }

  #exec(sql: string): void {
    this.#explaining(() => this.#connection.exec(sql));
  }

  #explaining<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      throw explainFault(this.#path, error);
    }
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    // Some callers write a statement for each number of values.
    if (this.#statements.size < MOST_STATEMENTS) this.#statements.set(sql, statement);
    return statement;
  }

  #useWriteAheadLog(): void {
    // On a new file this can report "locked" without waiting, when another process is doing the same.
    for (const start = performance.now(); ; ) {
      try {
        this.#connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
        return;
      } catch (error) {
        if (!isBusy(error) || performance.now() - start > BUSY_TIMEOUT_MS) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 20);
      }
    }
  }

  #migrate(migrations: readonly string[]): void {
    const version = (): number => this.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
    if (version() === migrations.length) return;
    this.transaction(() => {
      if (version() > migrations.length) {
        throw new AtrisError('settings', `${this.#path} was written by a newer atris. Upgrade atris to open it.`);
      }
      for (const migration of migrations.slice(version())) this.#exec(migration);
      this.#exec(`PRAGMA user_version = ${migrations.length}`);
    });
  }
}
