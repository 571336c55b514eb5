import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome, Receipt } from '@atris/core';
import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';
import { datedId } from './dated-id.ts';
import { makePrivateFolder, PRIVATE_FILE, replaceFile } from './private-files.ts';
import { RunLog } from './run-log.ts';

interface Row {
  receipt: string;
}

export interface RecordedRun {
  outcome: Outcome;
  elapsedMs: number;
  startedAt: string;
}

const receiptOf = (row: Row): Receipt => JSON.parse(row.receipt);

/** The record of runs: a row in the database, and a folder with the receipt, the prompt and the log. */
export class Runs {
  readonly #database: Database;
  readonly #folder: string;

  constructor(database: Database, folder: string) {
    this.#database = database;
    this.#folder = folder;
  }

  /** Records a run as running. `prompt` must already be masked. */
  start(draft: Omit<Receipt, 'id' | 'dir' | 'status'>, prompt: string): { receipt: Receipt; log: RunLog } {
    const id = datedId(draft.startedAt);
    const receipt: Receipt = { id, status: 'running', ...draft, dir: join(makePrivateFolder(this.#folder), id) };
    mkdirSync(receipt.dir, { mode: 0o700 });
    writeFileSync(join(receipt.dir, 'prompt.txt'), prompt, { mode: PRIVATE_FILE });
    writeReceipt(receipt);
    const log = new RunLog(receipt.dir);
    const sql = 'INSERT INTO runs (id, owner, started_at, receipt) VALUES (?, ?, ?, ?)';
    this.#database.run(sql, id, currentOwner(), receipt.startedAt, JSON.stringify(receipt));
    return { receipt, log };
  }

  /** A run ends once: a later call changes nothing. */
  finish(receipt: Receipt): void {
    const sql = 'UPDATE runs SET owner = NULL, receipt = ? WHERE id = ? AND owner IS NOT NULL';
    const ended = this.#database.run(sql, JSON.stringify(receipt), receipt.id) > 0;
    if (ended && existsSync(receipt.dir)) writeReceipt(receipt);
    rmSync(this.scratchDir(receipt), { recursive: true, force: true });
  }

  /** Adds what was learnt after a run ended. */
  amend(id: string, changes: Partial<Pick<Receipt, 'outcome' | 'handedOverTo'>>): void {
    const sql = 'UPDATE runs SET receipt = json_patch(receipt, ?) WHERE id = ? RETURNING receipt';
    const [receipt] = this.#database.all<Row>(sql, JSON.stringify(changes), id).map(receiptOf);
    if (receipt && existsSync(receipt.dir)) writeReceipt(receipt);
  }

  /** A worker's newest runs at a job since `time`, newest first. It reads at most `limit` rows. */
  recordOf(
    { job, engine, model }: { job: string; engine: string; model?: string },
    time: Date,
    limit: number,
  ): RecordedRun[] {
    const sql = `
      SELECT receipt ->> 'outcome' AS outcome, receipt ->> 'elapsedMs' AS elapsedMs, started_at AS startedAt FROM runs
      WHERE receipt ->> 'job' = ? AND receipt ->> 'engine' = ? AND receipt ->> 'workerModel' IS ?
        AND receipt ->> 'outcome' IS NOT NULL
      ORDER BY seq DESC LIMIT ?`;
    const since = time.toISOString();
    return this.#database
      .all<RecordedRun>(sql, job, engine, model ?? null, limit)
      .filter(({ startedAt }) => startedAt >= since);
  }

  /** For what must not outlive the run, such as an unmasked prompt file. */
  scratchDir({ dir }: Receipt): string {
    return join(dir, 'scratch');
  }

  /** Runs still marked as running whose atris process is gone. */
  abandoned(): { owner: Owner; receipt: Receipt }[] {
    return this.#database
      .all<Row & { owner: Owner }>('SELECT owner, receipt FROM runs WHERE owner IS NOT NULL')
      .filter(({ owner }) => !isAlive(owner))
      .map((row) => ({ owner: row.owner, receipt: receiptOf(row) }));
  }

  /** Newest first. */
  list(limit: number): Receipt[] {
    return this.#database.all<Row>('SELECT receipt FROM runs ORDER BY seq DESC LIMIT ?', limit).map(receiptOf);
  }

  get(id: string): Receipt | undefined {
    const row = this.#database.get<Row>('SELECT receipt FROM runs WHERE id = ?', id);
    return row && receiptOf(row);
  }

  /** Up to two runs whose id contains `part`, which is enough to tell whether it names just one. */
  matching(part: string): Receipt[] {
    return this.#database.all<Row>('SELECT receipt FROM runs WHERE instr(id, ?) LIMIT 2', part).map(receiptOf);
  }

  isRunning(id: string): boolean {
    const owner = this.#database.get<{ owner: Owner | null }>('SELECT owner FROM runs WHERE id = ?', id)?.owner;
    return Boolean(owner && isAlive(owner));
  }

  // A file, not a signal: one atris process may own many runs, and a pid may by now be another program's.
  requestCancel({ dir }: Receipt): void {
    writeFileSync(join(dir, 'cancel'), '', { mode: PRIVATE_FILE });
  }

  isCancelRequested({ dir }: Receipt): boolean {
    return existsSync(join(dir, 'cancel'));
  }

  /** Removes the ended runs that started before `time`, and returns how many. */
  prune(time: Date): number {
    const sql = 'DELETE FROM runs WHERE owner IS NULL AND started_at <= ? RETURNING id';
    const removed = this.#database.all<{ id: string }>(sql, time.toISOString());
    for (const { id } of removed) rmSync(join(this.#folder, id), { recursive: true, force: true });
    return removed.length;
  }
}

function writeReceipt(receipt: Receipt): void {
  replaceFile(join(receipt.dir, 'receipt.json'), `${JSON.stringify(receipt, null, 2)}\n`);
}
