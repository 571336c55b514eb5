import { currentOwner, isAlive, type Owner } from '@atris/process';
import type { Database } from './database.ts';
import type { Task, TaskEvent } from './task-records.ts';

interface Row {
  task: string;
  owner: Owner | null;
}

type NewFields = Pick<Task, 'title' | 'verify'> &
  Partial<Pick<Task, 'after' | 'plan' | 'tags' | 'delegatedTo' | 'packet' | 'links' | 'importKey'>>;

const EVENTS = `SELECT task ->> 'id' AS task, at, actor, note
  FROM task_events JOIN tasks USING (project, number) WHERE project = ?`;

const taskOf = (row: Row): Task => JSON.parse(row.task);

/** One project's tasks. A task has an owner while an atris process is at work on it. */
export class Tasks {
  readonly #database: Database;
  readonly #project: string;
  #inTransaction = false;

  constructor(database: Database, project: string) {
    this.#database = database;
    this.#project = project;
  }

  /** All of `work` is stored or none of it, and no other process writes meanwhile. An inner call joins the outer. */
  transaction<Result>(work: () => Result): Result {
    if (this.#inTransaction) return work();
    this.#inTransaction = true;
    try {
      return this.#database.transaction(work);
    } finally {
      this.#inTransaction = false;
    }
  }

  add(prefix: string, fields: NewFields, actor: string | null = null): Task {
    return this.transaction(() => {
      const sql = 'SELECT max(number) AS last FROM tasks WHERE project = ?';
      const number = (this.#database.get<{ last: number | null }>(sql, this.#project)?.last ?? 0) + 1;
      const createdAt = new Date().toISOString();
      const task: Task = {
        id: `${prefix}-${number}`,
        number,
        status: 'open',
        createdAt,
        after: [],
        claimedBy: null,
        plan: null,
        revisions: [],
        tags: [],
        delegatedTo: null,
        proof: null,
        packet: null,
        links: [],
        importKey: null,
        build: null,
        ...fields,
      };
      this.#database.run('INSERT INTO tasks VALUES (?, ?, NULL, ?)', this.#project, number, JSON.stringify(task));
      this.note(task, 'Added.', actor);
      return task;
    });
  }

  get(number: number): Task | undefined {
    const row = this.#row(number);
    return row && taskOf(row);
  }

  list(): Task[] {
    return this.#database
      .all<Row>('SELECT task FROM tasks WHERE project = ? ORDER BY number', this.#project)
      .map(taskOf);
  }

  /** Takes the task for this process, and returns it as it now is. `undefined` when a live process has it. */
  claim(number: number): Task | undefined {
    return this.#database.transaction(() => {
      const row = this.#row(number);
      if (!row || (row.owner && isAlive(row.owner))) return undefined;
      this.#setOwner(number, currentOwner());
      return taskOf(row);
    });
  }

  /** Whether a live atris process has it. */
  isOwned({ number }: Task): boolean {
    const owner = this.#row(number)?.owner;
    return owner ? isAlive(owner) : false;
  }

  release({ number }: Task): void {
    this.#setOwner(number, null);
  }

  /** Tasks whose owner died. */
  abandoned(): { owner: Owner; task: Task }[] {
    return this.#database
      .all<Row & { owner: Owner }>(
        'SELECT task, owner FROM tasks WHERE project = ? AND owner IS NOT NULL',
        this.#project,
      )
      .filter(({ owner }) => !isAlive(owner))
      .map((row) => ({ owner: row.owner, task: taskOf(row) }));
  }

  save(task: Task): void {
    const sql = 'UPDATE tasks SET task = ? WHERE project = ? AND number = ?';
    this.#database.run(sql, JSON.stringify(task), this.#project, task.number);
  }

  note({ number }: Task, note: string, actor: string | null = null): void {
    const sql = 'INSERT INTO task_events (project, number, at, note, actor) VALUES (?, ?, ?, ?, ?)';
    this.#database.run(sql, this.#project, number, new Date().toISOString(), note, actor);
  }

  /** Of one task or of all, oldest first. */
  events(task?: Task): TaskEvent[] {
    return task
      ? this.#database.all(`${EVENTS} AND number = ? ORDER BY seq`, this.#project, task.number)
      : this.#database.all(`${EVENTS} ORDER BY seq`, this.#project);
  }

  #row(number: number): Row | undefined {
    return this.#database.get('SELECT task, owner FROM tasks WHERE project = ? AND number = ?', this.#project, number);
  }

  #setOwner(number: number, owner: Owner | null): void {
    this.#database.run('UPDATE tasks SET owner = ? WHERE project = ? AND number = ?', owner, this.#project, number);
  }
}
