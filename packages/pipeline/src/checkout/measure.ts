import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Guard } from '@atris/core';
import {
  CheckoutSnapshot,
  editCheckout,
  listPaths,
  type Repository,
  readChange,
  type Unmeasured,
} from '@atris/workspace';
import { findTrespass, pathGuardsOf, type Trespass } from '../forbidden.ts';
import { joinSentences } from '../prompt-parts.ts';
import type { Change } from '../proof.ts';
import type { Turn } from '../turn.ts';

export interface Measurement extends Change {
  tree: string;
  /** What the worker changed against a guard. */
  trespass?: Trespass;
  /** Set when the turn did something that can be neither checked nor put back. */
  damage?: string;
}

/** Tells what a turn has done to the checkout, apart from what the user had done before. */
export class Gauge {
  snapshot!: CheckoutSnapshot;
  readonly #turn: Turn;
  readonly #repository: Repository;
  #guards: readonly Guard[] = [];
  #timesPutBack = 0;

  constructor(turn: Turn, repository: Repository) {
    this.#turn = turn;
    this.#repository = repository;
  }

  /** Measures from the checkout as it is now, and returns that tree. */
  async start(): Promise<string> {
    const { context } = this.#turn;
    const guards = await pathGuardsOf(context);
    const snapshot = await CheckoutSnapshot.take(this.#repository, {
      home: context.store.home,
      watched: guards.map(({ path }) => path),
    });
    this.dispose();
    [this.snapshot, this.#guards] = [snapshot, guards];
    this.#turn.record.snapshot = {
      before: snapshot.start.tree,
      after: null,
      ...snapshot.particulars,
      vanished: [],
      isUndone: false,
    };
    return snapshot.start.tree;
  }

  dispose(): void {
    this.snapshot?.dispose();
  }

  /** Files that a guard forbids are put back first. */
  async measure(): Promise<Measurement> {
    const { context, record } = this.#turn;
    const { watched, inner, ...first } = await this.#read();
    const trespass = findTrespass(this.#guards, [...first.files, ...[...watched, ...inner].map((path) => ({ path }))]);
    const unseen = [
      inner.length > 0 &&
        `The turn changed ${listPaths(inner)}, in a submodule or nested repository, which atris can neither check nor undo.`,
      watched.some((path) => trespass?.paths.includes(path)) &&
        `Git ignores ${listPaths(watched)}, so atris has no copy to put back.`,
    ];
    if (!trespass) return { ...first, damage: joinSentences(unseen) };

    // The user may have made that edit, so what is replaced is kept.
    const setAside = join(context.store.home, 'set-aside', record.id, String(++this.#timesPutBack));
    const only = (path: string): boolean => trespass.paths.includes(path);
    const { particulars } = this.snapshot;
    const edit = { from: first.tree, now: first.tree, to: first.base, only, setAside, particulars };
    const { changed, obstacles } = await editCheckout(this.#repository, edit);
    if (changed.length > 0)
      this.#turn.warn(
        `A rule forbids changing ${listPaths(changed)}, so that was put back.${existsSync(setAside) ? ` What it held is in ${setAside}.` : ''}`,
      );
    const damage = [...unseen, obstacles.length > 0 && `${listPaths(obstacles)} could not be put back.`];
    return { ...(await this.#read()), trespass, damage: joinSentences(damage) };
  }

  async #read(): Promise<Measurement & Unmeasured> {
    const { id: commit, tree } = await this.snapshot.now();
    const { start, particulars } = this.snapshot;
    const [files, unmeasured] = await Promise.all([
      tree === start.tree ? [] : readChange(this.#repository, start.id, commit),
      this.snapshot.unmeasured(),
    ]);
    const { vanished } = unmeasured;
    if (vanished.length > 0)
      this.#turn.warn(`${listPaths(vanished)} went during the turn. Git ignores that, so atris has no copy.`);
    this.#turn.update({
      snapshot: { before: start.tree, after: tree, ...particulars, vanished, isUndone: false },
      changes: files.map(({ path, added, removed }) => ({ path, added, removed })),
    });
    return { repository: this.#repository, base: start.id, commit, tree, files, ...unmeasured };
  }
}
