import type { Database } from './database.ts';

export interface FleetMessage {
  seq: number;
  text: string;
  isRead: boolean;
}

/** What people have sent to fleet tasks. Sending and refusing are each atomic, so none slips between them. */
export class FleetMessages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns why it is refused, if so. `text` must already be masked. */
  send(task: number, text: string): string | undefined {
    return this.#database.transaction(() => {
      const row = this.#database.get<{ refusal: string | null }>('SELECT refusal FROM fleet_tasks WHERE seq = ?', task);
      if (!row?.refusal) this.#database.run('INSERT INTO fleet_messages (task, text) VALUES (?, ?)', task, text);
      return row?.refusal ?? undefined;
    });
  }

  /** Oldest first. */
  of(task: number): FleetMessage[] {
    const sql = 'SELECT seq, text, is_read AS isRead FROM fleet_messages WHERE task = ? ORDER BY seq';
    return this.#database.all<FleetMessage>(sql, task).map((row) => ({ ...row, isRead: Boolean(row.isRead) }));
  }

  markRead({ seq }: FleetMessage): void {
    this.#database.run('UPDATE fleet_messages SET is_read = 1 WHERE seq = ?', seq);
  }

  /** Refuses further messages with this reason, or with `null` takes them again. */
  refuse(task: number, reason: string | null): void {
    this.#database.run('UPDATE fleet_tasks SET refusal = ? WHERE seq = ?', reason, task);
  }

  /** Does so only if the task has no more than `count`, and says whether it did. */
  refuseAfter(task: number, count: number, reason: string): boolean {
    const sql = `UPDATE fleet_tasks SET refusal = ?1 WHERE seq = ?2 AND (SELECT count(*) FROM fleet_messages WHERE task = ?2) <= ?3`;
    return this.#database.run(sql, reason, task, count) > 0;
  }

  /** The tasks of a resumed build take over what was sent to them before. */
  inherit(batch: string): void {
    const sql = `
      UPDATE fleet_messages SET task = (SELECT max(seq) FROM fleet_tasks WHERE batch = ?1 AND id = earlier.id)
      FROM fleet_tasks AS earlier WHERE earlier.seq = fleet_messages.task AND earlier.batch = ?1`;
    this.#database.run(sql, batch);
  }
}
