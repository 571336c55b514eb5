import type { Guard } from '@atris/core';
import { CheckoutSnapshot, editCheckout, listPaths, type Repository, readChange } from '@atris/workspace';
import { findTrespass, pathGuardsOf, type Trespass } from '../forbidden.ts';
import type { Turn } from '../turn.ts';
import type { Change } from './options.ts';

export interface Measurement extends Change {
  tree: string;
  /** What the worker changed against a guard. */
  trespass?: Trespass;
  /** Set when some of that could not be put back. */
  damage?: string;
}

/** Tells what a turn has done to the checkout, apart from what the user had done before. */
export class Gauge {
  snapshot!: CheckoutSnapshot;
  readonly #turn: Turn;
  readonly #repository: Repository;
  #guards: readonly Guard[] = [];

  constructor(turn: Turn, repository: Repository) {
    this.#turn = turn;
    this.#repository = repository;
  }

  /** Measures from the checkout as it is now, and returns that tree. */
  async start(): Promise<string> {
    const guards = await pathGuardsOf(this.#turn.context);
    const snapshot = await CheckoutSnapshot.take(
      this.#repository,
      guards.map(({ path }) => path),
    );
    this.dispose();
    [this.snapshot, this.#guards] = [snapshot, guards];
    this.#turn.record.snapshot = { before: snapshot.start.tree, after: null, exact: snapshot.exact, isUndone: false };
    return snapshot.start.tree;
  }

  dispose(): void {
    this.snapshot?.dispose();
  }

  /** Files that a guard forbids are put back first. */
  async measure(): Promise<Measurement> {
    const first = await this.#read();
    const unseen = await this.snapshot.changesOfWatched();
    const trespass = findTrespass(this.#guards, [...first.files, ...unseen.map((path) => ({ path }))]);
    if (!trespass) return first;
    const only = (path: string): boolean => trespass.paths.includes(path);
    const { exact } = this.snapshot;
    const { obstacles } = await editCheckout(this.#repository, {
      from: first.tree,
      now: first.tree,
      to: first.base,
      only,
      exact,
    });
    const damage = [
      unseen.length > 0 && `Git ignores ${listPaths(unseen)}, so atris has no copy to put back.`,
      obstacles.length > 0 && `${listPaths(obstacles)} could not be put back.`,
    ];
    return { ...(await this.#read()), trespass, damage: damage.filter(Boolean).join(' ') || undefined };
  }

  async #read(): Promise<Measurement> {
    const { id: commit, tree } = await this.snapshot.now();
    const { start, exact } = this.snapshot;
    const files = tree === start.tree ? [] : await readChange(this.#repository, start.id, commit);
    this.#turn.update({
      snapshot: { before: start.tree, after: tree, exact, isUndone: false },
      changes: files.map(({ path, added, removed }) => ({ path, added, removed })),
    });
    return { repository: this.#repository, base: start.id, commit, tree, files };
  }
}
