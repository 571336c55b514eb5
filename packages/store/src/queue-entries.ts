import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';

interface Row {
  owner: Owner;
  entry: string;
  candidate: string | null;
}

/** The changes that wait to land in one project, from every atris process. */
export class QueueEntries<Entry extends { task: string; commit: string }, Verdict> {
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  /** Entries of one `line` may be checked together, by any of their owners. */
  add(line: string, entry: Entry): void {
    const sql = `
      REPLACE INTO queue (project, task, line, owner, entry, candidate) VALUES (?1, ?2, ?3, ?4, ?5,
        (SELECT candidate FROM queue WHERE project = ?1 AND task = ?2 AND entry ->> 'commit' = ?6))`;
    this.#database.run(sql, this.#project, entry.task, line, currentOwner(), JSON.stringify(entry), entry.commit);
  }

  /** Oldest first. Those of a dead process wait for it to be resumed. */
  waiting(line: string): Entry[] {
    const sql = 'SELECT owner, entry FROM queue WHERE project = ? AND line = ? AND verdict IS NULL ORDER BY seq';
    const rows = this.#database.all<Row>(sql, this.#project, line);
    const alive = new Set([...new Set(rows.map(({ owner }) => owner))].filter(isAlive));
    return rows.filter(({ owner }) => alive.has(owner)).map(({ entry }) => JSON.parse(entry));
  }

  /** Marks all of them as about to land, or none if one has been withdrawn. */
  propose(candidates: readonly (readonly [Entry, string])[]): boolean {
    return this.#database.transaction(() => {
      const isWaiting = ({ task, commit }: Entry): boolean =>
        this.#database.get(`SELECT 1 FROM queue WHERE ${THE_ENTRY}`, this.#project, task, commit) !== undefined;
      if (!candidates.every(([entry]) => isWaiting(entry))) return false;
      for (const [{ task, commit }, candidate] of candidates)
        this.#database.run(`UPDATE queue SET candidate = ? WHERE ${THE_ENTRY}`, candidate, this.#project, task, commit);
      return true;
    });
  }

  /** For those that did not land after all. */
  retract({ task, commit }: Entry): void {
    this.#database.run(`UPDATE queue SET candidate = NULL WHERE ${THE_ENTRY}`, this.#project, task, commit);
  }

  decide({ task, commit }: Entry, verdict: Verdict): void {
    const sql = `UPDATE queue SET verdict = ? WHERE ${THE_ENTRY} AND verdict IS NULL`;
    this.#database.run(sql, JSON.stringify(verdict), this.#project, task, commit);
  }

  /** Those of this process's entries that have one, by task. */
  verdicts(): Map<string, Verdict> {
    const sql = 'SELECT task, verdict FROM queue WHERE project = ? AND owner = ? AND verdict IS NOT NULL';
    const rows = this.#database.all<{ task: string; verdict: string }>(sql, this.#project, currentOwner());
    return new Map(rows.map(({ task, verdict }) => [task, JSON.parse(verdict)]));
  }

  candidateOf(task: string): string | null {
    const sql = 'SELECT candidate FROM queue WHERE project = ? AND task = ?';
    return this.#database.get<Row>(sql, this.#project, task)?.candidate ?? null;
  }

  /** Fails for one that is about to land, or has its verdict. */
  withdraw(task: string): boolean {
    const sql = 'DELETE FROM queue WHERE project = ? AND task = ? AND candidate IS NULL AND verdict IS NULL';
    return this.#database.run(sql, this.#project, task) > 0;
  }

  remove(task: string): void {
    this.#database.run('DELETE FROM queue WHERE project = ? AND task = ?', this.#project, task);
  }
}

const THE_ENTRY = "project = ? AND task = ? AND entry ->> 'commit' = ?";
