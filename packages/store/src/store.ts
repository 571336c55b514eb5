import { join } from 'node:path';
import { AtrisError, asDiskFault, isAtrisError, messageOf } from '@atris/core';
import { Autopilots } from './autopilots.ts';
import { BuildPlans } from './build-plans.ts';
import { CheckResults } from './check-results.ts';
import { Conversations } from './conversations.ts';
import { Coolings } from './coolings.ts';
import { Database } from './database.ts';
import { FleetTasks } from './fleet-tasks.ts';
import { Leases } from './leases.ts';
import { Memories } from './memories.ts';
import { Missions } from './missions.ts';
import { Preferences } from './preferences.ts';
import { makePrivateFolder } from './private-files.ts';
import { QueueEntries } from './queue-entries.ts';
import { Runs } from './runs.ts';
import { Tasks } from './tasks.ts';
import { Turns } from './turns.ts';

/** All that atris keeps under its home folder. Nothing is created until it is first used. */
export class Store {
  readonly home: string;
  #opened: Database | undefined;

  constructor(home: string) {
    this.home = home;
  }

  get runs(): Runs {
    return new Runs(this.#database, join(this.home, 'runs'));
  }

  get turns(): Turns {
    return new Turns(this.#database);
  }

  get coolings(): Coolings {
    return new Coolings(this.#database);
  }

  get conversations(): Conversations {
    return new Conversations(this.#database, join(this.home, 'snapshots'));
  }

  get leases(): Leases {
    return new Leases(this.#database);
  }

  get checkResults(): CheckResults {
    return new CheckResults(this.#database);
  }

  queue<Entry extends { task: string; commit: string }, Verdict>(project: string): QueueEntries<Entry, Verdict> {
    return new QueueEntries(this.#database, project);
  }

  buildPlans<Plan extends { id: string; tasks: string[] }>(project: string): BuildPlans<Plan> {
    return new BuildPlans(this.#database, project);
  }

  tasks(project: string): Tasks {
    return new Tasks(this.#database, project);
  }

  fleetTasks(project: string): FleetTasks {
    return new FleetTasks(this.#database, project);
  }

  missions(project: string): Missions {
    return new Missions(this.#database, project);
  }

  autopilots<Run>(project: string): Autopilots<Run> {
    return new Autopilots(this.#database, project);
  }

  memories(project: string): Memories {
    return new Memories(this.#database, project);
  }

  /** A project's, or with no argument the machine's. */
  preferences(project = ''): Preferences {
    return new Preferences(this.#database, project);
  }

  close(): void {
    this.#opened?.close();
    this.#opened = undefined;
  }

  get #database(): Database {
    if (this.#opened) return this.#opened;
    const path = join(this.home, 'atris.db');
    try {
      makePrivateFolder(this.home);
      this.#opened = new Database(path);
      return this.#opened;
    } catch (cause) {
      if (isAtrisError(cause)) throw cause;
      const way = 'Make it writable, or set ATRIS_HOME to another folder.';
      throw (
        asDiskFault(cause) ?? new AtrisError('settings', `Cannot open ${path} (${messageOf(cause)}). ${way}`, { cause })
      );
    }
  }
}
