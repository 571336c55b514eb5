import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { AtrisEvent } from '@atris/core';
import type { FleetTask, FollowOptions, Project } from '@atris/fleet';
import * as fleet from '@atris/fleet';

export type { FleetTask, FollowOptions };

/** The tasks of this project's running builds and plans, whichever atris process runs them. Ids take any letter case. */
export class Fleet {
  readonly #open: () => Promise<Project>;
  #opened: Project | undefined;

  constructor(open: () => Promise<Project>) {
    this.#open = open;
  }

  /** Oldest first, with their waiting and ended siblings. `all` adds those of the last day. Cheap enough to poll. */
  async list(options: { all?: boolean } = {}): Promise<FleetTask[]> {
    return fleet.listFleet(await this.#project(), options);
  }

  async find(id: string): Promise<FleetTask> {
    return fleet.findFleetTask(await this.#project(), id);
  }

  /** What the task has done so far, and with `follow` all that comes until it ends. */
  async *events(id: string, options: FollowOptions = {}): AsyncGenerator<AtrisEvent> {
    yield* fleet.fleetEvents(await this.#project(), id, options);
  }

  /** The worker gets it in its first prompt, or else when its current run ends. Rejects when that is too late. */
  async send(id: string, text: string): Promise<void> {
    fleet.sendToTask(await this.#project(), id, text);
  }

  /** Resolves once the task has ended, with its work on a branch. Rejects if it ended in another way first. */
  async cancel(id: string): Promise<FleetTask> {
    return fleet.cancelTask(await this.#project(), id);
  }

  /** Opening it runs git, so that is done again only when the folder has become a repository. */
  async #project(): Promise<Project> {
    if (!this.#opened || (!this.#opened.repository && existsSync(join(this.#opened.root, '.git'))))
      this.#opened = await this.#open();
    return this.#opened;
  }
}
