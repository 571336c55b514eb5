import type { QueueEntries } from '@atris/store';
import { dropBranches, isAncestor, listPaths, type Repository, treeOf } from '@atris/workspace';
import { type Link, PathSet } from './chain.ts';
import type { Destination, Tip } from './destinations.ts';
import type { Entry, Verdict } from './entry.ts';
import { disproven, type Prover, proven, type Trial } from './prover.ts';

// A person may commit to the target while a check runs. Each time, the changes are replayed and checked again.
const MOST_STALE_ROUNDS = 5;

export interface BatchHost {
  repository: Repository;
  target: string;
  entries: QueueEntries<Entry, Verdict>;
  prover: Prover;
  destination: Destination;
  signal?: AbortSignal;
  onChecking(entries: readonly Entry[]): void;
}

/** Lands the changes at the head of the queue, for whichever process holds it. */
export class Batches {
  readonly #host: BatchHost;
  readonly #staleRounds = new Map<string, number>();

  constructor(host: BatchHost) {
    this.#host = host;
  }

  /** Gives a verdict on at least one of them, unless the target moves or the build is cancelled. The rest wait. */
  async land(waiting: readonly Entry[]): Promise<void> {
    const { entries, prover, destination, signal, onChecking } = this.#host;
    const tip = await destination();
    const { links, rejected } = await prover.chains.build(tip.commit, await this.#unlanded(waiting, tip));
    for (const [entry, verdict] of rejected) entries.decide(entry, verdict);
    if (links.length === 0) return;

    onChecking(links.map(({ entry }) => entry));
    const trial = await prover.try(links);
    if (signal?.aborted) return;
    // A failure on top of changes that did not land after all blames nobody.
    const parent = trial.good.length > 0 ? await this.#advance(tip, trial) : tip.commit;
    if (trial.culprit && parent) entries.decide(trial.culprit.link.entry, disproven(trial.culprit, parent));
  }

  /** A process may have died between moving the branch and saying so. */
  async #unlanded(waiting: readonly Entry[], tip: Tip): Promise<Entry[]> {
    const { repository, entries } = this.#host;
    const unlanded: Entry[] = [];
    for (const entry of waiting) {
      const id = entries.candidateOf(entry.task);
      if (id && (await isAncestor(repository, id, tip.commit))) {
        await dropBranches(repository, branchesOf([entry]));
        const checked = { id, tree: await treeOf(repository, id) };
        entries.decide(entry, {
          kind: 'proven',
          commit: id,
          checked,
          checks: [],
          altered: [],
          sharesCredit: true,
          warning: tip.lag,
        });
      } else unlanded.push(entry);
    }
    return unlanded;
  }

  /** Returns the new tip, if the branch moved. */
  async #advance(tip: Tip, { good, checks }: Trial): Promise<string | undefined> {
    const { repository, target, entries, prover } = this.#host;
    const links = await prover.signed(tip.commit, good);
    const last = (links.at(-1) as Link).commit;
    if (!entries.propose(links.map(({ entry, commit }) => [entry, commit.id]))) return undefined;
    const move = await tip.advance(last.id);
    if (move.kind === 'moved') {
      await dropBranches(repository, branchesOf(links.map(({ entry }) => entry)));
      for (const link of links) {
        const sharesCredit = await prover.sharesCredit(link, links, tip.commit);
        entries.decide(link.entry, { ...proven(link, last, checks), sharesCredit, warning: move.warning });
      }
      return last.id;
    }

    const block = (link: Link, reason: string, until: string): void =>
      entries.decide(link.entry, { kind: 'blocked', reason, until, checks: proven(link, last, checks).checks });
    for (const link of links) {
      entries.retract(link.entry);
      if (move.kind === 'refused') {
        block(link, `The check passed, but git would not move ${target}: ${move.message}\n`, 'Once that is settled');
      } else if (move.kind === 'overlap') {
        const own = new PathSet(link.files.map(({ path }) => path));
        const paths = move.paths.filter((path) => own.meets(path));
        const reason = `The check passed, but you have files of your own at ${listPaths(paths)}.`;
        if (paths.length > 0) block(link, reason, 'Once they are committed or moved');
      } else if (this.#countStale(link.entry) >= MOST_STALE_ROUNDS) {
        block(link, `${target} kept moving while the check ran.`, 'When it is quiet');
      }
    }
    return undefined;
  }

  #countStale({ commit }: Entry): number {
    const rounds = (this.#staleRounds.get(commit) ?? 0) + 1;
    this.#staleRounds.set(commit, rounds);
    return rounds;
  }
}

function branchesOf(entries: readonly Entry[]): { name: string; commit: string }[] {
  return entries.flatMap(({ branch, commit }) => (branch ? { name: branch, commit } : []));
}
