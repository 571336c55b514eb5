import type { AtrisEvent } from '@atris/core';
import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';
import { FleetMessages } from './fleet-messages.ts';

const KEEP_MS = 86_400_000;
const COLUMNS = 'seq, id, owner, updated_at AS updatedAt, progress';

/** Where a task stands. Its texts must already be masked. */
export interface FleetProgress {
  title: string;
  state: 'waiting' | 'running' | 'done' | 'failed' | 'cancelled';
  stage: string;
  worker: string | null;
  activity: string;
  costUsd: number | null;
  costIsEstimate: boolean;
  startedAt: number | null;
  endedAt: number | null;
}

export interface FleetRow extends FleetProgress {
  seq: number;
  id: string;
  updatedAt: number;
  /** Of its build or plan. */
  batch: 'running' | 'ended' | 'died';
}

/** A run is only named, since it has a log of its own. */
export type FleetEntry = AtrisEvent | { type: 'run'; id: string };

interface Row {
  seq: number;
  id: string;
  owner: Owner | null;
  updatedAt: number;
  progress: string;
}

/** The tasks of one project's recent builds and plans, as other processes see and steer them. */
export class FleetTasks {
  readonly messages: FleetMessages;
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.messages = new FleetMessages(database);
    this.#database = database;
    this.#project = project;
  }

  /** Records the tasks as this process's. `idOf` is given a number that no other plan on record has. */
  open(batch: string, tasks: readonly { idOf(plan: number): string; progress: FleetProgress }[]): FleetRow[] {
    return this.#database.transaction(() => {
      this.#prune();
      const last = `SELECT max(CAST(substr(id, 2) AS INTEGER)) AS plan FROM fleet_tasks WHERE project = ?`;
      const plan = (this.#database.get<{ plan: number | null }>(last, this.#project)?.plan ?? 0) + 1;
      const sql = `INSERT INTO fleet_tasks (project, batch, id, owner, updated_at, progress) VALUES (?, ?, ?, ?, ?, ?) RETURNING ${COLUMNS}`;
      const rows = tasks.flatMap(({ idOf, progress }) =>
        this.#database.all<Row>(
          sql,
          this.#project,
          batch,
          idOf(plan),
          currentOwner(),
          Date.now(),
          JSON.stringify(progress),
        ),
      );
      this.messages.inherit(batch);
      return parseRows(rows);
    });
  }

  save(changes: readonly { seq: number; progress: FleetProgress; entries: readonly FleetEntry[] }[]): void {
    this.#database.transaction(() => {
      for (const { seq, progress, entries } of changes) {
        const sql = 'UPDATE fleet_tasks SET progress = ?, updated_at = ? WHERE seq = ?';
        this.#database.run(sql, JSON.stringify(progress), Date.now(), seq);
        for (const entry of entries)
          this.#database.run('INSERT INTO fleet_events (task, entry) VALUES (?, ?)', seq, JSON.stringify(entry));
      }
    });
  }

  close(batch: string): void {
    this.#database.run('UPDATE fleet_tasks SET owner = NULL WHERE batch = ?', batch);
  }

  /** Oldest first. Those of builds and plans that came to their end are left out, but for `all`. */
  list(all: boolean): FleetRow[] {
    const sql = `SELECT ${COLUMNS} FROM fleet_tasks WHERE project = ? ${all ? '' : 'AND owner IS NOT NULL'} ORDER BY seq`;
    return parseRows(this.#database.all<Row>(sql, this.#project));
  }

  /** Oldest first: one for each build that had the task. */
  named(id: string): FleetRow[] {
    const sql = `SELECT ${COLUMNS} FROM fleet_tasks WHERE project = ? AND id = ? ORDER BY seq`;
    return parseRows(this.#database.all<Row>(sql, this.#project, id));
  }

  get(seq: number): FleetRow | undefined {
    return parseRows(this.#database.all<Row>(`SELECT ${COLUMNS} FROM fleet_tasks WHERE seq = ?`, seq))[0];
  }

  entriesAfter(task: number, seq: number): { seq: number; entry: FleetEntry }[] {
    const sql = 'SELECT seq, entry FROM fleet_events WHERE task = ? AND seq > ? ORDER BY seq';
    return this.#database
      .all<{ seq: number; entry: string }>(sql, task, seq)
      .map((row) => ({ seq: row.seq, entry: JSON.parse(row.entry) }));
  }

  requestCancel(seq: number): void {
    this.#database.run('UPDATE fleet_tasks SET is_cancelled = 1 WHERE seq = ?', seq);
  }

  cancelRequests(batch: string): number[] {
    const sql = 'SELECT seq FROM fleet_tasks WHERE batch = ? AND is_cancelled';
    return this.#database.all<{ seq: number }>(sql, batch).map(({ seq }) => seq);
  }

  /** Of every project, since one may never be opened again. */
  #prune(): void {
    const sql = `SELECT ${COLUMNS} FROM fleet_tasks WHERE updated_at < ?`;
    for (const { seq, batch } of parseRows(this.#database.all<Row>(sql, Date.now() - KEEP_MS)))
      if (batch !== 'running') this.#database.run('DELETE FROM fleet_tasks WHERE seq = ?', seq);
  }
}

function parseRows(rows: readonly Row[]): FleetRow[] {
  const owners = [...new Set(rows.flatMap(({ owner }) => owner ?? []))];
  const alive = new Set(owners.filter((owner) => owner === currentOwner() || isAlive(owner)));
  return rows.map(({ owner, progress, ...row }) => ({
    ...row,
    ...JSON.parse(progress),
    batch: !owner ? 'ended' : alive.has(owner) ? 'running' : 'died',
  }));
}
