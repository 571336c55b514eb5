import { setTimeout as sleep } from 'node:timers/promises';
import { pathsBetween } from './commits.ts';
import { REFLOG_ACTION } from './move-branch.ts';
import { statsAt, toRawPath } from './raw-paths.ts';
import { type Repository, tipOf, uncommittedPaths } from './repository.ts';
import { rememberPerOwner, shareCalls } from './shared-calls.ts';

const RECENT_MS = 1000;
// Most landings are over by the first look.
const LANDING_PAUSES_MS = [30, 270];
const REFLOG_ENTRIES = 200;

export interface CheckoutState {
  tip: string | undefined;
  /** Each uncommitted path, with its size and time. */
  uncommitted: Map<string, string>;
}

export interface Disturbance {
  /** Uncommitted files that appeared, changed or went. */
  paths: string[];
  /** Set when the branch moved other than by a landing. `by` has the committers' names, as far as the reflog knows. */
  move?: { from: string; to: string | undefined; by: string[] };
}

const reflogAt = rememberPerOwner(4, async ({ git }: Repository, key: string) => {
  const args = [
    'reflog',
    'show',
    `-${REFLOG_ENTRIES}`,
    '--format=%H%x00%gn%x00%gs',
    `refs/heads/${key.split(' ')[0]}`,
    '--',
  ];
  return ((await git.optional(args)) ?? '').split('\n').map((line) => line.split('\0'));
});

/** Tells what happened to the user's checkout and branch while an engine was at work. */
export class CheckoutWatch {
  readonly #repository: Repository;
  readonly #branch: string;
  readonly #ignored: readonly string[];
  #latest: { at: number; state: Promise<CheckoutState> } | undefined;

  readonly #look = shareCalls(async (): Promise<CheckoutState> => {
    const { git, root } = this.#repository;
    // Not the tip that `git status --branch` gives: if the user switches meanwhile, that is the other branch's.
    const [tip, paths] = await Promise.all([
      tipOf(this.#repository, this.#branch),
      uncommittedPaths(git, { untracked: true }),
    ]);
    const watched = paths.filter((path) => !this.#ignored.includes(path));
    const stamp = (path: string): string => {
      const stats = path.endsWith('/') ? undefined : statsAt(root, toRawPath(path));
      return `${stats?.size} ${stats?.mtimeNs}`;
    };
    return { tip, uncommitted: new Map(watched.map((path) => [path, stamp(path)])) };
  });

  constructor(repository: Repository, branch: string, ignored: readonly string[] = []) {
    this.#repository = repository;
    this.#branch = branch;
    this.#ignored = ignored;
  }

  /** As it is now, or was a moment ago. */
  recent(): Promise<CheckoutState> {
    return this.#notBefore(performance.now() - RECENT_MS);
  }

  /** What happened from then until `end`, a time by `performance.now()`, or a little later. */
  async since(before: CheckoutState, end: number): Promise<Disturbance> {
    let after = await this.#notBefore(end);
    let paths = differences(before, after);
    // In the middle of a landing, its files look edited.
    for (const pause of LANDING_PAUSES_MS) {
      if (paths.length === 0) break;
      await sleep(pause);
      after = await this.#fresh();
      const still = new Set(differences(before, after));
      const landed = before.tip && after.tip ? await pathsBetween(this.#repository, before.tip, after.tip) : [];
      paths = paths.filter((path) => still.has(path) && !landed.some((each) => each.startsWith(path)));
    }
    return { paths, move: await this.moveBetween(before.tip, after.tip) };
  }

  #notBefore(time: number): Promise<CheckoutState> {
    return this.#latest && this.#latest.at > time ? this.#latest.state : this.#fresh();
  }

  #fresh(): Promise<CheckoutState> {
    this.#latest = { at: performance.now(), state: this.#look() };
    return this.#latest.state;
  }

  async moveBetween(from: string | undefined, to: string | undefined): Promise<Disturbance['move']> {
    if (!from || from === to) return undefined;
    const entries = await reflogAt(this.#repository, `${this.#branch} ${to}`);
    const start = entries.findIndex(([commit]) => commit === from);
    const others = entries
      .slice(0, Math.max(start, 0))
      .filter(([, , action]) => !action?.startsWith(`${REFLOG_ACTION}:`));
    return start > 0 && others.length === 0 ? undefined : { from, to, by: others.map(([, name = '']) => name) };
  }
}

function differences({ uncommitted: before }: CheckoutState, { uncommitted: after }: CheckoutState): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
