import { messageOf } from '@atris/core';
import { Database } from '@atris/store';
import type { Analysis, Details } from './analyse.ts';
import { COUNTS, type Field, keyOf } from './fields.ts';

const SPARE_CONTENTS = 200;
// About a tenth of a second's work.
const MOST_PAGES_MERGED = 1000;
// Long enough for another process to save a batch.
const LEAST_LOCK_WAIT_MS = 100;

// A content has each term once in `search`, as `<field>:<term>:<count>`. Looking each count up lets a query weigh
// terms by one checkout's files, where FTS5's own bm25() would count every version in every worktree.
const SCHEMA = `
  CREATE TABLE contents (id INTEGER PRIMARY KEY AUTOINCREMENT, hash TEXT NOT NULL UNIQUE, length INTEGER NOT NULL);
  CREATE TABLE details (id INTEGER PRIMARY KEY, outline TEXT NOT NULL, sketch BLOB);
  CREATE TABLE files (
    root TEXT, path TEXT, stamp TEXT, content INTEGER, length INTEGER, PRIMARY KEY (root, path)
  ) WITHOUT ROWID;
  CREATE VIRTUAL TABLE search USING fts5(
    terms, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars ':'"
  );`;

// Searching once for each count is twice as fast as reading the same range through fts5vocab.
const BY_COUNT = `SELECT json_array(${COUNTS.map(
  (count) => `(SELECT json_group_array(rowid) FROM search('"' || ?1 || ':${count}"'))`,
).join()}) AS list`;

/** `content` and `length` are `null` for a file that was read and skipped. */
export type FileRow = [path: string, stamp: string | null, content: number | null, length: number | null];

export interface Update {
  path: string;
  stamp: string | null;
  /** `null` for a skipped file. */
  hash: string | null;
  /** Left out when the index has this content already. */
  analysis?: Analysis;
}

/** One checkout's view of a repository's index. Contents are shared, and only the list of files is its own. */
export class CodeIndex {
  readonly #database: Database;
  readonly #root: string;

  constructor(path: string, root: string) {
    this.#database = new Database(path, [SCHEMA]);
    this.#root = root;
  }

  files(): FileRow[] {
    // One JSON value crosses into JavaScript several times faster than thousands of rows.
    const sql = 'SELECT json_group_array(json_array(path, stamp, content, length)) AS list FROM files WHERE root = ?';
    return this.#list(sql, this.#root);
  }

  has(hash: string): boolean {
    return this.#database.get('SELECT 1 FROM contents WHERE hash = ?', hash) !== undefined;
  }

  /** The contents that have a term, grouped by how often. Some belong to other checkouts. */
  postings(field: Field, term: string): { count: number; contents: number[] }[] {
    const groups = this.#list<number[]>(BY_COUNT, keyOf(field, term));
    return COUNTS.map((count, at) => ({ count, contents: groups[at] ?? [] }));
  }

  /** The same contents, where it does not matter how often. */
  having(field: Field, term: string): number[] {
    return this.#list('SELECT json_group_array(rowid) AS list FROM search(?)', `"${keyOf(field, term)}:"*`);
  }

  details(content: number): Details {
    const sql = 'SELECT outline, sketch FROM details WHERE id = ?';
    const row = this.#database.get<{ outline: string; sketch: Uint8Array | null }>(sql, content);
    // Another process may have pruned it since the files were listed.
    if (!row) return { definitions: [], imports: [], sketch: new Uint32Array() };
    return { ...JSON.parse(row.outline), sketch: new Uint32Array(new Uint8Array(row.sketch ?? []).buffer) };
  }

  /** Returns false if another process kept the index locked for `ms`. With no limit, a lock that lasts is an error. */
  writeWithin(ms: number, write: () => void): boolean {
    try {
      this.#waitingAtMost(Math.max(ms, LEAST_LOCK_WAIT_MS), write);
      return true;
    } catch (error) {
      if (ms === Infinity || !/database is locked/.test(messageOf(error))) throw error;
      return false;
    }
  }

  save(updates: readonly Update[]): void {
    this.#database.transaction(() => {
      // Contents first: each REPLACE between them would make FTS5 write out a segment.
      for (const { hash, analysis } of updates) if (hash && analysis) this.#addContent(hash, analysis);
      for (const { path, stamp, hash } of updates) {
        // A content that was pruned meanwhile gives no row, so the next query reads the file again.
        const content = hash ? 'id, length FROM contents WHERE hash = ?' : 'NULL, ?';
        this.#database.run(`REPLACE INTO files SELECT ?, ?, ?, ${content}`, this.#root, path, stamp, hash);
      }
    });
  }

  forget(paths: readonly string[]): void {
    const sql = 'DELETE FROM files WHERE root = ? AND path IN (SELECT value FROM json_each(?))';
    this.#database.run(sql, this.#root, JSON.stringify(paths));
  }

  /** Drops the checkouts that are gone, and all unused contents but the newest, which a change of branch may want. */
  prune(exists: (root: string) => boolean): void {
    const database = this.#database;
    database.transaction(() => {
      for (const { root } of database.all<{ root: string }>('SELECT DISTINCT root FROM files')) {
        if (!exists(root)) database.run('DELETE FROM files WHERE root = ?', root);
      }
      const unused = database.all<{ id: number }>(
        `SELECT id FROM contents WHERE id NOT IN (SELECT content FROM files WHERE content NOT NULL)
         ORDER BY id DESC LIMIT 1000 OFFSET ${SPARE_CONTENTS}`,
      );
      for (const { id } of unused) {
        for (const table of ['contents', 'details', 'search']) database.run(`DELETE FROM ${table} WHERE rowid = ?`, id);
      }
    });
  }

  /** Each saved batch is a segment, and a lookup seeks in every one. It stops early in a very large index. */
  mergeSegments(): void {
    this.#database.run(`INSERT INTO search (search, rank) VALUES ('merge', -${MOST_PAGES_MERGED})`);
  }

  /** The driver closes a connection only once its statements are collected, so the log would otherwise stay large. */
  emptyLog(): void {
    // Left for another time when someone is reading.
    this.#waitingAtMost(0, () => this.#database.all('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  close(): void {
    this.#database.close();
  }

  #list<Item>(sql: string, value: string): Item[] {
    return JSON.parse(this.#database.get<{ list: string }>(sql, value)?.list ?? '[]');
  }

  #addContent(hash: string, { length, terms, outline, sketch }: Analysis): void {
    const database = this.#database;
    if (this.has(hash)) return;
    database.run('INSERT INTO contents (hash, length) VALUES (?, ?)', hash, length);
    database.run('INSERT INTO details VALUES (last_insert_rowid(), ?, ?)', outline, new Uint8Array(sketch.buffer));
    database.run('INSERT INTO search (rowid, terms) VALUES (last_insert_rowid(), ?)', terms);
  }

  #waitingAtMost(ms: number, work: () => void): void {
    const usual = this.#database.get<{ timeout: number }>('PRAGMA busy_timeout')?.timeout ?? 0;
    this.#database.all(`PRAGMA busy_timeout = ${Math.ceil(Math.min(ms, usual))}`);
    try {
      work();
    } finally {
      this.#database.all(`PRAGMA busy_timeout = ${usual}`);
    }
  }
}
