import type { CheckRecord } from '@atris/store';
import {
  type Checker,
  type Commit,
  commitEdits,
  createCommit,
  type Repository,
  signsCommits,
  treeOf,
} from '@atris/workspace';
import type { Chains, Link } from './chain.ts';
import type { Entry, Verdict } from './entry.ts';

export interface Trial {
  /** The longest start of the chain that passes, and the checks that it passed. */
  good: Link[];
  checks: CheckRecord[];
  /** The link after that, with which it does not. */
  culprit?: { link: Link; checks: CheckRecord[] };
}

const passed = ({ status }: CheckRecord): boolean => status === 'passed';

/** Decides how much of a chain of changes may land. */
export class Prover {
  readonly chains: Chains;
  readonly #repository: Repository;
  readonly #checker: Checker;

  constructor(repository: Repository, checker: Checker, chains: Chains) {
    this.chains = chains;
    this.#repository = repository;
    this.#checker = checker;
  }

  /** Checks them together, and bisects a failure. Only the failure that would blame a change is run again. */
  async try(links: readonly Link[]): Promise<Trial> {
    let [good, bad] = [0, links.length + 1];
    let checks: CheckRecord[] = [];
    for (let length = links.length; bad - good > 1; length = (good + bad) >> 1) {
      const results = await this.#check(links.slice(0, length), 'run');
      if (results.every(passed)) [good, checks] = [length, results];
      else bad = length;
    }
    const link = links[good];
    if (!link) return { good: [...links], checks };
    const again = await this.#check(links.slice(0, bad), 'confirm');
    if (again.every(passed)) return { good: links.slice(0, bad), checks: again };
    const failure = again.filter((check) => !passed(check)).slice(0, 1);
    const own = again.filter((check) => passed(check) && check.command === link.entry.check && !check.restored);
    return { good: links.slice(0, good), checks, culprit: { link, checks: [...own, ...failure] } };
  }

  /** Proves one change on a commit, and lands nothing. Only a commit that will be kept needs `sign`. */
  async alone(entry: Entry, onto: string, { sign = true } = {}): Promise<Verdict> {
    const { links, rejected } = await this.chains.build(onto, [entry]);
    if (rejected[0]) return rejected[0][1];
    const trial = await this.try(links);
    if (trial.culprit) return disproven(trial.culprit, onto);
    const [link] = (sign ? await this.signed(onto, trial.good) : trial.good) as [Link];
    return proven(link, link.commit, trial.checks);
  }

  /** Whether a change that had the same check landed with this one, or had already made that check pass. */
  async sharesCredit({ entry }: Link, links: readonly Link[], tip: string): Promise<boolean> {
    if (links.some((other) => other.entry !== entry && other.entry.check === entry.check)) return true;
    return (
      tip !== entry.base && this.#checker.hasPassed({ id: tip, tree: await treeOf(this.#repository, tip) }, entry.check)
    );
  }

  /** The same trees, as commits that follow `commit.gpgSign`. */
  async signed(tip: string, links: readonly Link[]): Promise<Link[]> {
    if (!(await signsCommits(this.#repository))) return [...links];
    const signed: Link[] = [];
    for (const link of links) {
      const { tree } = link.commit;
      const parents = [signed.at(-1)?.commit.id ?? tip];
      const id = await createCommit(this.#repository, { tree, parents, message: link.entry.message, sign: true });
      signed.push({ ...link, commit: { id, tree } });
    }
    return signed;
  }

  /** Every link's check, on the last link's tree and on that tree with the tests that the links altered put back. */
  async #check(links: readonly Link[], how: 'run' | 'confirm'): Promise<CheckRecord[]> {
    const { commit } = links.at(-1) as Link;
    const commands = [...new Set(links.map(({ entry }) => entry.check))];
    const on = (tree: Commit, way: typeof how): Promise<CheckRecord[]> =>
      Promise.all(commands.map((command) => this.#checker[way](tree, command)));
    const [plain, restoredTree] = await Promise.all([
      on(commit, how),
      // Started now, so that the two runs take the time of one.
      this.#restored(links).then(async (tree) => {
        if (tree) await on(tree, 'run');
        return tree;
      }),
    ]);
    if (!restoredTree || !plain.every(passed)) return plain;
    return [...plain, ...(await on(restoredTree, how)).map((check) => ({ ...check, restored: true }))];
  }

  async #restored(links: readonly Link[]): Promise<Commit | undefined> {
    // The last first, so that of two changes to one test the version before both remains.
    const steps = links
      .filter(({ entry, examination }) => !entry.isApproved && examination.restore.length > 0)
      .map(({ entry, examination }) => ({
        edits: examination.restore,
        message: `Restore what ${entry.task} altered\n`,
      }))
      .reverse();
    if (steps.length === 0) return undefined;
    return (await commitEdits(this.#repository, (links.at(-1) as Link).commit.id, steps)).at(-1);
  }
}

export function proven(
  { entry, commit, examination }: Link,
  checked: Commit,
  all: readonly CheckRecord[],
): Verdict & { kind: 'proven' } {
  const { altered } = examination;
  const checks = all.filter(({ command, restored }) => command === entry.check && (!restored || altered.length > 0));
  return { kind: 'proven', commit: commit.id, checked, checks, altered };
}

export function disproven({ link, checks }: NonNullable<Trial['culprit']>, parent: string): Verdict {
  return { kind: 'disproven', parent, checks, altered: link.examination.altered };
}
