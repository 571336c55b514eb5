import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AtrisError, type Environment } from '@atris/core';
import { forceAgain, forcedFiles, indexVersion } from './clone-leavings.ts';
import { copyFromCheckout } from './copied-files.ts';
import { describeProducts, isDependencyPath, isUntouched, setupKey } from './dependencies.ts';
import { type Conventions, detectConventions } from './ecosystems.ts';
import { excluding, Git } from './git.ts';
import { storePaths } from './index-updates.ts';
import { exactPattern, LITTER } from './paths.ts';
import { createPrivateClone, setExcludes } from './private-clone.ts';
import { pythonSourcesIn } from './python-paths.ts';
import { fromRawPath, toRawPath } from './raw-paths.ts';
import { despiteReadOnly, removeTree } from './read-only-folders.ts';
import type { Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';
import { runShellCommand, type ShellOptions, type ShellResult } from './shell-command.ts';
import { alteredSubmodules, emptySubmodules, submodulePaths } from './submodules.ts';
import { treeEnvironment } from './tree-environment.ts';
import { blobsOf, tagsOf } from './tree-listing.ts';
import { Slot } from './worktree-slot.ts';

export interface PrepareOptions extends ShellOptions {
  /** The branch that the folder's own repository shows. */
  branch: string;
  /** Replaces the command that the lockfile suggests. "" means no setup. */
  setup?: string;
  copy: readonly string[];
  onSetup?(command: string): unknown;
}

export interface Preparation {
  conventions: Conventions;
  failedSetup?: ShellResult;
}

export interface CapturedWork {
  tree: string;
  /** New repositories and altered submodules in the folder. Git cannot commit their files. */
  nested: string[];
}

interface CheckedOut {
  blobs: ReadonlyMap<string, string>;
  submodules: string[];
  conventions: Conventions;
}

/**
 * A reusable folder that holds one commit at a time. atris works on it through the user's repository and an index
 * of its own, so the user's filters and ignore rules apply, and nothing that an engine does to the folder's `.git`
 * can change what is committed or checked.
 */
export class Worktree {
  readonly dir: string;
  readonly #repository: Repository;
  readonly #slot: Slot;
  readonly #git: Git;
  #pythonSources: string[] = [];
  /** The version of the folder's own index that atris gave it. */
  #givenIndex: string | undefined;

  constructor(repository: Repository, dir: string) {
    this.dir = dir;
    this.#repository = repository;
    this.#slot = Slot.around(dir);
    const location = { GIT_DIR: repository.gitDir, GIT_WORK_TREE: dir, GIT_INDEX_FILE: this.#slot.file('index') };
    this.#git = new Git(dir, { ...repository.git.env, ...location }, WHOLE_TREE_CONFIG);
  }

  get env(): Environment {
    return treeEnvironment(this.#repository, this.dir, this.#pythonSources);
  }

  /** For an engine's temporary files. No check sees it, and it is emptied for the next use. */
  get tempDir(): string {
    return this.#slot.file('tmp');
  }

  get hasUnsavedWork(): boolean {
    return this.#slot.hasUnsavedWork && existsSync(this.dir);
  }

  /** A folder that the user has deleted is reused, and then holds another's work at the same path. */
  holdsWorkOf(owner: string): boolean {
    return this.#slot.holdsWorkOf(owner) && existsSync(this.dir);
  }

  /** Until `markSaved`, no build reuses the folder and no prune removes it. */
  markUnsaved(owner: string): void {
    this.#slot.markUnsaved(owner);
  }

  markSaved(): void {
    this.#slot.markSaved();
  }

  /** What an engine has put next to the folder, as with `git clone . ../copy`. */
  neighbours(): string[] {
    const above = dirname(this.dir);
    return readdirSync(above).flatMap((name) => (name === basename(this.dir) ? [] : join(above, name)));
  }

  /** Leaves exactly `commit` in the folder, with its dependencies and the copied files. */
  async prepare(commit: string, options: PrepareOptions): Promise<Preparation> {
    const stamp = this.#slot.file('prepared');
    const earlier = this.#slot.state.prepared;
    const kept = earlier?.key ? earlier : undefined;
    const [tags, isIntact, { blobs, conventions, submodules }] = await Promise.all([
      tagsOf(this.#repository, ''),
      kept && isUntouched(this.dir, kept, stamp),
      this.#checkOut(commit),
    ]);
    const setup = options.setup ?? conventions.setup;
    const key = setup && setupKey(setup, blobs);
    let prepared = isIntact && kept?.key === key ? kept : undefined;
    if (kept && !prepared) await despiteReadOnly(this.dir, () => this.#clean([]));

    const copied = copyFromCheckout(this.#repository.root, this.dir, options.copy, options.secrets).map(exactPattern);
    const record = (): string[] => {
      const placed = [...copied, ...(prepared?.products.map(exactPattern) ?? [])];
      this.#slot.state = { prepared, placed, submodules };
      return [...LITTER, ...placed];
    };
    createPrivateClone(this.#repository, this.dir, { branch: options.branch, commit, tags, excludes: record() });
    copyFileSync(this.#slot.file('index'), join(this.dir, '.git/index'));
    this.#givenIndex = indexVersion(this.dir);

    if (!prepared && setup && key) {
      await options.onSetup?.(setup);
      const result = await runShellCommand(setup, this.dir, this.env, options);
      if (result.status !== 'passed') return { conventions, failedSetup: result };
      // A setup that rewrites a lockfile must neither pass for the engine's work nor alter what is checked.
      await this.#git.text(['read-tree', '--reset', '-u', commit]);
      prepared = await describeProducts(this.dir, { key, stamp, products: await this.#listProducts(copied) }, blobs);
      setExcludes(this.dir, record());
    }
    const hasPython = [...blobs.keys()].some((path) => path.endsWith('.py'));
    this.#pythonSources = hasPython ? await pythonSourcesIn(this.#repository.root, this.env) : [];
    return { conventions };
  }

  /** Adds an earlier change to the folder as uncommitted edits. Returns the paths that conflict; text there gets markers. */
  async layOver(onto: string, change: { base: string; commit: string }): Promise<string[]> {
    const merged = await this.#git.attempt(['merge-recursive', change.base, '--', onto, change.commit]);
    if (!merged.ok && !merged.stdout.includes('CONFLICT'))
      throw new AtrisError('failed', `git could not apply the earlier work: ${merged.stderr}`);
    const unmerged = merged.ok ? [] : await this.#git.list(['ls-files', '-z', '--unmerged']);
    await forceAgain(this.#git, await blobsOf(this.#repository, onto));
    await this.#git.text(['read-tree', '--reset', onto]);
    return [...new Set(unmerged.map((entry) => entry.slice(entry.indexOf('\t') + 1)))];
  }

  /** Puts one file back as `commit` has it. */
  async revert(path: string, commit: string): Promise<void> {
    rmSync(join(this.dir, path), { force: true });
    if ((await blobsOf(this.#repository, commit)).has(path))
      await this.#git.text(['checkout-index', '--force', '--', path]);
  }

  async conventionsAt(commit: string): Promise<Conventions> {
    return (await this.#checkOut(commit)).conventions;
  }

  /** Stores what the folder now holds in the user's repository, whether or not the engine committed it. */
  async capture(): Promise<CapturedWork> {
    rmSync(this.#slot.file('index.lock'), { force: true });
    const { placed, submodules } = this.#slot.state;
    const others = ['--others', '--exclude-standard', ...excluding([...LITTER, ...placed])];
    const [changed, forced] = await Promise.all([
      this.#git.rawList(['ls-files', '--modified', ...others]),
      indexVersion(this.dir) === this.#givenIndex ? [] : forcedFiles(this.#git, placed),
    ]);
    const repositories = changed.filter((path) => path.endsWith('/')).map(fromRawPath);
    await storePaths(this.#git, [...changed.filter((path) => !path.endsWith('/')), ...forced.map(toRawPath)]);
    const altered = await alteredSubmodules(this.dir, submodules, this.#repository.git.env);
    return { tree: await this.#git.text(['write-tree']), nested: [...repositories, ...altered] };
  }

  /** Removes all but the commit's files and the products of an earlier setup that may be reusable. */
  async #checkOut(commit: string): Promise<CheckedOut> {
    const { prepared } = this.#slot.state;
    const products = prepared?.key ? prepared.products : [];
    const isNew = !existsSync(this.dir);
    mkdirSync(this.dir, { recursive: true });
    rmSync(this.#slot.file('index.lock'), { force: true });
    // Module and config look-ups walk up from the folder, so what lies above it could help a check.
    // They are listed before git starts, or its lock would be among them.
    const strays = [join(this.dir, '.git'), ...this.neighbours(), ...this.#slot.strays()];
    const [blobs] = await Promise.all([
      blobsOf(this.#repository, commit),
      despiteReadOnly(this.dir, async () => {
        await this.#git.text(['read-tree', '--reset', '-u', commit]);
        if (!isNew) await this.#clean(products);
      }),
      ...strays.map(removeTree),
    ]);
    mkdirSync(this.tempDir, { mode: 0o700 });
    const submodules = submodulePaths(blobs);
    emptySubmodules(this.dir, submodules);
    return { blobs, submodules, conventions: detectConventions(this.dir, new Set(blobs.keys())) };
  }

  /** A folder where an engine could add work of its own is listed file by file. */
  async #listProducts(copied: readonly string[]): Promise<string[]> {
    const others = ['ls-files', '-z', '--others', ...excluding([...copied, '__pycache__/'])];
    const entries = [...others, '--directory', '--no-empty-directory'];
    const [all, visible] = await Promise.all([
      this.#git.list(entries),
      this.#git.list([...entries, '--exclude-standard']),
    ]);
    const open = visible.filter((path) => path.endsWith('/') && !isDependencyPath(path));
    if (open.length === 0) return all;
    const files = await this.#git.list([...others, '--', ...open.map((path) => `:(literal)${path}`)]);
    return [...all.filter((path) => !open.includes(path)), ...files];
  }

  async #clean(keep: readonly string[]): Promise<void> {
    await this.#git.text(['clean', '-ffdxq', ...excluding(keep.map(exactPattern))]);
  }
}
