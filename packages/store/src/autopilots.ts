import type { Database } from './database.ts';

/** A project's latest autopilot run, and whether someone has asked it to stop. */
export class Autopilots<Run> {
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  latest(): Run | undefined {
    const row = this.#database.get<{ record: string }>(
      'SELECT record FROM autopilots WHERE project = ?',
      this.#project,
    );
    return row && JSON.parse(row.record);
  }

  begin(run: Run): void {
    this.#database.run('REPLACE INTO autopilots VALUES (?, ?, 0)', this.#project, JSON.stringify(run));
  }

  save(run: Run): void {
    this.#database.run('UPDATE autopilots SET record = ? WHERE project = ?', JSON.stringify(run), this.#project);
  }

  requestStop(): void {
    this.#database.run('UPDATE autopilots SET is_stopping = 1 WHERE project = ?', this.#project);
  }

  isStopping(): boolean {
    return Boolean(this.#database.get('SELECT 1 FROM autopilots WHERE project = ? AND is_stopping', this.#project));
  }
}
