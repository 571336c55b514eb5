import { AtrisError, type AtrisEvent } from '@atris/core';
import { RunHistory } from '@atris/dispatch';
import type { Store, TurnRecord } from '@atris/store';
import { reportOf, type TurnReport } from './turn.ts';

const TURNS_IN_MIND = 20;

/** The recorded turns of one checkout. Nothing here calls an engine. */
export class TurnHistory {
  readonly #store: Store;
  readonly #root: string;

  constructor(store: Store, root: string) {
    this.#store = store;
    this.#root = root;
  }

  /** Newest first. */
  list(limit = TURNS_IN_MIND): TurnReport[] {
    return this.#store.turns.list(this.#root, limit).map(reportOf);
  }

  /** `reference` is an id or a part of one, a task's id, or a number: 1 is the latest turn. */
  find(reference = '1'): TurnReport {
    const { turns } = this.#store;
    const wanted = reference.trim();
    const back = wanted === 'latest' ? 1 : /^\d{1,3}$/.test(wanted) && Number(wanted);
    const ofTask = turns.lastOfTask(this.#root, wanted);
    const [match, another] =
      back !== false ? [turns.list(this.#root, back)[back - 1]] : ofTask ? [ofTask] : turns.matching(wanted);
    if (another) throw new AtrisError('usage', `"${reference}" matches several turns; give more of the id.`);
    if (match) return reportOf(match);
    throw new AtrisError(
      'usage',
      back === 1
        ? 'There are no turns here yet; `atris do` takes one.'
        : `There is no turn "${reference}"; \`atris replay --list\` lists them.`,
    );
  }

  /** The one that `reference` names, or else the latest whose changes still stand. */
  toUndo(reference?: string): TurnRecord {
    const record = reference === undefined ? this.#store.turns.lastToUndo(this.#root) : this.find(reference);
    if (!record) throw new AtrisError('usage', 'No turn has changed this checkout, so there is nothing to undo.');
    const { stages, ...stored } = record as TurnReport;
    return stored;
  }

  /** The latest turns, oldest first, of the conversation that a turn belongs to. `true` means the latest conversation. */
  conversation(reference: string | true): TurnRecord[] {
    const { turns } = this.#store;
    const known = reference === true ? turns.conversing(this.#root, 1)[0] : this.find(reference);
    if (!known) throw new AtrisError('usage', 'There is no conversation here yet; leave out --continue.');
    if (!known.conversation || known.root !== this.#root)
      throw new AtrisError(
        'usage',
        `Turn ${known.id} is ${known.task ? `the build of ${known.task}` : `of ${known.root}`}, so it cannot be continued here.`,
      );
    const reachedWorker = ({ trail }: TurnRecord): boolean =>
      trail.some(({ name, skipped }) => name === 'execute' && !skipped);
    return turns.ofConversation(known.conversation, TURNS_IN_MIND).filter(reachedWorker).reverse();
  }

  /** The turn's events again: each stage, with the logs of its runs. */
  async *events({ id: turn, trail }: TurnRecord): AsyncGenerator<AtrisEvent> {
    const runs = new RunHistory(this.#store);
    for (const stage of trail) {
      if (!stage.skipped) yield { type: 'stage', turn, stage: { ...stage, elapsedMs: null } };
      for (const id of stage.runs) {
        const receipt = this.#store.runs.get(id);
        if (receipt) yield* runs.events(receipt);
        else yield { type: 'notice', message: `The log of run ${id} has been pruned.` };
      }
      if (stage.elapsedMs !== null) yield { type: 'stage', turn, stage };
    }
  }
}
