import type { CheckRecord } from './build-records.ts';
import type { Database } from './database.ts';

export type MissionStatus = 'planning' | 'running' | 'ready' | 'paused' | 'blocked' | 'stopped' | 'complete';

export interface MissionTick {
  at: string;
  summary: string;
  check: CheckRecord['status'] | null;
}

export interface Mission {
  /** `M-3`. */
  id: string;
  number: number;
  objective: string;
  owner: string;
  verify: string | null;
  /** When the work is over, in words. The builder and the judge get it as the exit criteria. */
  stop: string | null;
  /** Its own engine, which wins over the builder's pick. */
  runner: string | null;
  /** How long autopilot leaves it alone after a tick. */
  cadence: string | null;
  status: MissionStatus;
  /** Why it has that status. */
  reason: string | null;
  createdAt: string;
  ticks: MissionTick[];
  /** The tasks that were made for it, oldest first. */
  tasks: string[];
  /** The latest check that atris ran. That of a complete mission is its proof. */
  check: CheckRecord | null;
}

/** The missions of one project. */
export class Missions {
  readonly #database: Database;
  readonly #project: string;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  add(fields: Omit<Mission, 'id' | 'number'>): Mission {
    return this.#database.transaction(() => {
      const number = (this.list().at(-1)?.number ?? 0) + 1;
      return this.#save({ id: `M-${number}`, number, ...fields });
    });
  }

  get(number: number): Mission | undefined {
    const sql = 'SELECT record FROM missions WHERE project = ? AND number = ?';
    const row = this.#database.get<{ record: string }>(sql, this.#project, number);
    return row && JSON.parse(row.record);
  }

  list(): Mission[] {
    return this.#database
      .all<{ record: string }>('SELECT record FROM missions WHERE project = ? ORDER BY number', this.#project)
      .map(({ record }) => JSON.parse(record));
  }

  /** `change` sees it as it is now, since another process may have stopped it. */
  update({ number }: Mission, change: (now: Mission) => Partial<Mission>): Mission {
    return this.#database.transaction(() => {
      const now = this.get(number) as Mission;
      return this.#save({ ...now, ...change(now) });
    });
  }

  #save(mission: Mission): Mission {
    this.#database.run(
      'REPLACE INTO missions VALUES (?, ?, ?)',
      this.#project,
      mission.number,
      JSON.stringify(mission),
    );
    return mission;
  }
}
