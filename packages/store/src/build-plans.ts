import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';

interface Row {
  owner: Owner | null;
  plan: string;
}

/** What each unfinished build command of one project set out to do. */
export class BuildPlans<Plan extends { id: string; tasks: string[] }> {
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  /** Records it as this process's. Its tasks leave the stopped builds, so that none is resumed twice. */
  begin(plan: Plan): void {
    this.#database.transaction(() => {
      for (const earlier of this.stopped()) {
        const tasks = earlier.tasks.filter((task) => !plan.tasks.includes(task));
        if (tasks.length === 0) this.finish(earlier);
        else
          this.#database.run(
            'UPDATE build_plans SET plan = ? WHERE id = ?',
            JSON.stringify({ ...earlier, tasks }),
            earlier.id,
          );
      }
      const sql = 'REPLACE INTO build_plans (id, project, owner, plan) VALUES (?, ?, ?, ?)';
      this.#database.run(sql, plan.id, this.#project, currentOwner(), JSON.stringify(plan));
    });
  }

  /** Those that were killed or cancelled, the latest first. */
  stopped(): Plan[] {
    return this.#database
      .all<Row>('SELECT owner, plan FROM build_plans WHERE project = ? ORDER BY seq DESC', this.#project)
      .filter(({ owner }) => !owner || !isAlive(owner))
      .map(({ plan }) => JSON.parse(plan));
  }

  stop({ id }: Plan): void {
    this.#database.run('UPDATE build_plans SET owner = NULL WHERE id = ?', id);
  }

  finish({ id }: Plan): void {
    this.#database.run('DELETE FROM build_plans WHERE id = ?', id);
  }
}
