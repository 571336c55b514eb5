import {
  type ChangedFile,
  type Commit,
  commitEdits,
  type Examination,
  editsOf,
  examineChange,
  foldersOf,
  pathsBetween,
  type Repository,
  readChange,
  replayChange,
} from '@atris/workspace';
import type { Entry, Verdict } from './entry.ts';

export interface Change {
  files: readonly ChangedFile[];
  examination: Examination;
}

/** An entry as it would land, on top of the links before it. */
export interface Link extends Change {
  entry: Entry;
  commit: Commit;
}

export interface Chain {
  links: Link[];
  /** Those that cannot go on the tip. One that only collides with another entry is in neither list, and waits. */
  rejected: [Entry, Verdict][];
}

/** Reads changes, each once, and lines them up as commits. */
export class Chains {
  readonly #repository: Repository;
  readonly #protect: readonly string[];
  readonly #changes = new Map<string, Promise<Change>>();

  constructor(repository: Repository, protect: readonly string[]) {
    this.#repository = repository;
    this.#protect = protect;
  }

  /** `files` spares reading them again. */
  changeOf(entry: Entry, files?: readonly ChangedFile[]): Promise<Change> {
    const change = this.#changes.get(keyOf(entry)) ?? this.#examine(entry, entry.base, entry.commit, files);
    this.#changes.set(keyOf(entry), change);
    return change;
  }

  forget(entry: Entry): void {
    this.#changes.delete(keyOf(entry));
  }

  async build(tip: string, entries: readonly Entry[]): Promise<Chain> {
    const chain: Chain = { links: [], rejected: [] };
    const pending: Omit<Link, 'commit'>[] = [];
    const head = async (): Promise<string> => {
      const steps = pending.map(({ entry, files }) => ({ edits: editsOf(files), message: entry.message }));
      const parent = chain.links.at(-1)?.commit.id ?? tip;
      const commits = steps.length > 0 ? await commitEdits(this.#repository, parent, steps) : [];
      chain.links.push(...pending.splice(0).map((link, index) => ({ ...link, commit: commits[index] as Commit })));
      return commits.at(-1)?.id ?? parent;
    };
    const movedSince = new Map<string, PathSet>();
    const inChain = new PathSet();

    for (const entry of entries) {
      let change = await this.changeOf(entry);
      const moved = movedSince.get(entry.base) ?? new PathSet(await pathsBetween(this.#repository, entry.base, tip));
      movedSince.set(entry.base, moved);
      const meetsChain = change.files.some(({ path }) => inChain.meets(path));
      // A change to files that nobody else has touched needs no merge.
      if (meetsChain || change.files.some(({ path }) => moved.meets(path))) {
        const onto = await head();
        const replayed = await replayChange(this.#repository, { ...entry, onto });
        if ('conflicts' in replayed) {
          if (!meetsChain) chain.rejected.push([entry, { kind: 'conflict', tip, paths: replayed.conflicts }]);
          continue;
        }
        change = await this.#examine(entry, onto, replayed.tree);
      }
      if (change.files.length > 0) pending.push({ entry, ...change });
      else if (!meetsChain) chain.rejected.push([entry, { kind: 'empty' }]);
      inChain.add(change.files.map(({ path }) => path));
    }
    await head();
    return chain;
  }

  async #examine({ check, work }: Entry, base: string, to: string, known?: readonly ChangedFile[]): Promise<Change> {
    const repository = this.#repository;
    const files = known ?? (await readChange(repository, base, to));
    return {
      files,
      examination: await examineChange({ repository, base, files, check, work, protect: this.#protect }),
    };
  }
}

/** Paths of files. One meets another that is the same, or above or below it. */
export class PathSet {
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();

  constructor(paths: readonly string[] = []) {
    this.add(paths);
  }

  add(paths: readonly string[]): void {
    for (const path of paths) {
      this.#files.add(path);
      for (const folder of foldersOf(path)) this.#folders.add(folder);
    }
  }

  meets(path: string): boolean {
    return this.#folders.has(path) || [path, ...foldersOf(path)].some((each) => this.#files.has(each));
  }
}

function keyOf({ task, base, commit }: Entry): string {
  return `${task} ${base} ${commit}`;
}
