import { setTimeout as sleep } from 'node:timers/promises';
import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';

const POLL_MS = 25;

/** Named locks between atris processes. One that a dead process holds is free, so none can go stale. */
export class Leases {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** It may have died since. */
  holderOf(name: string): Owner | undefined {
    return this.#database.get<{ owner: Owner }>('SELECT owner FROM leases WHERE name = ?', name)?.owner;
  }

  isHeld(name: string): boolean {
    const holder = this.holderOf(name);
    return Boolean(holder && isAlive(holder));
  }

  tryAcquire(name: string): boolean {
    const holder = this.holderOf(name);
    if (holder && isAlive(holder)) return false;
    const sql = 'INSERT INTO leases VALUES (?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner WHERE owner = ?';
    return this.#database.run(sql, name, currentOwner(), holder ?? null) > 0;
  }

  async acquire(name: string, signal?: AbortSignal): Promise<void> {
    while (!this.tryAcquire(name)) await sleep(POLL_MS, undefined, { signal });
  }

  release(name: string): void {
    this.#database.run('DELETE FROM leases WHERE name = ? AND owner = ?', name, currentOwner());
  }

  /** Waits for the lease, and holds it during `work`. */
  async holding<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    await this.acquire(name, signal);
    try {
      return await work();
    } finally {
      this.release(name);
    }
  }
}
