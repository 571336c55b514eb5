import type { AtrisEvent } from '@atris/core';
import type { Project } from '@atris/fleet';
import { diffOfTurn, TurnHistory, type TurnReport, type UndoOptions, type UndoResult, undoTurn } from '@atris/pipeline';
import type { Store } from '@atris/store';

/**
 * The recorded turns of this checkout, builds included. Nothing here calls an engine.
 * A reference is an id or a part of one, a task's id, or a number: 1 is the latest turn.
 */
export class Turns {
  readonly #history: TurnHistory;
  readonly #project: () => Promise<Project>;

  constructor(store: Store, root: string, project: () => Promise<Project>) {
    this.#history = new TurnHistory(store, root);
    this.#project = project;
  }

  /** Newest first. */
  list(limit?: number): TurnReport[] {
    return this.#history.list(limit);
  }

  find(reference?: string): TurnReport {
    return this.#history.find(reference);
  }

  /** The latest turns, oldest first, of the conversation that a turn belongs to. `true` means the latest conversation. */
  conversation(reference: string | true): ReturnType<TurnHistory['conversation']> {
    return this.#history.conversation(reference);
  }

  events(turn: TurnReport): AsyncGenerator<AtrisEvent> {
    return this.#history.events(turn);
  }

  /** What a turn changed in the checkout, as a unified diff. */
  async diff(turn: TurnReport): Promise<string> {
    const project = await this.#project();
    return project.secrets.mask(await diffOfTurn(project, turn));
  }

  /** By default, of the latest turn whose changes still stand. */
  async undo(reference?: string, options?: UndoOptions): Promise<UndoResult> {
    return undoTurn(await this.#project(), () => this.#history.toUndo(reference), options);
  }
}
