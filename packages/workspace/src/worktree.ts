import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { AtrisError, type Environment } from '@atris/core';
import { replaceFile } from '@atris/store';
import { copyFromCheckout } from './copied-files.ts';
import { describeProducts, isDependencyPath, isUntouched, type Prepared, setupKey } from './dependencies.ts';
import { type Conventions, detectConventions } from './ecosystems.ts';
import { Git } from './git.ts';
import { storePaths } from './index-updates.ts';
import { exactPattern, LITTER } from './paths.ts';
import { createPrivateClone, hasNoOtherBranch, setExcludes } from './private-clone.ts';
import { pythonSourcesIn } from './python-paths.ts';
import { fromRawPath, toRawPath } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';
import { runShellCommand, type ShellOptions, type ShellResult } from './shell-command.ts';
import { alteredSubmodules, emptySubmodules, submodulePaths } from './submodules.ts';
import { treeEnvironment } from './tree-environment.ts';
import { blobsOf, tagsOf } from './tree-listing.ts';

const SLOT_NAME = /^[0-9a-f]{12}-(?:work|check)-\d+$/;
const SLOT_FILES = ['tree', 'index', 'state.json', 'prepared', 'unsaved'];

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

interface State {
  prepared?: Prepared;
  /** Patterns for what atris put there, which is no part of an engine's work. */
  placed: string[];
  submodules: string[];
}

/**
 * A reusable folder that holds one commit at a time. atris works on it through the user's repository and an index
 * of its own, so the user's filters and ignore rules apply, and nothing that an engine does to the folder's `.git`
 * can change what is committed or checked.
 */
export class Worktree {
  readonly dir: string;
  readonly #repository: Repository;
  readonly #git: Git;
  #pythonSources: string[] = [];
  /** The version of the folder's own index that atris gave it. */
  #givenIndex: string | undefined;

  constructor(repository: Repository, dir: string) {
    this.dir = dir;
    this.#repository = repository;
    const location = { GIT_DIR: repository.gitDir, GIT_WORK_TREE: dir, GIT_INDEX_FILE: this.#beside('index') };
    this.#git = new Git(dir, { ...repository.git.env, ...location }, WHOLE_TREE_CONFIG);
  }

  /** The folder of a worktree inside its slot. It bears the project's name, as some tools expect. */
  static folderIn(slot: string, { project }: Repository): string {
    return join(slot, 'tree', basename(project));
  }

  static slotHasUnsavedWork(slot: string): boolean {
    return existsSync(join(slot, 'unsaved'));
  }

  get env(): Environment {
    return treeEnvironment(this.#repository, this.dir, this.#pythonSources);
  }

  /** For an engine's temporary files. No check sees it, and it is emptied for the next use. */
  get tempDir(): string {
    return this.#beside('tmp');
  }

  get hasUnsavedWork(): boolean {
    return existsSync(this.#beside('unsaved')) && existsSync(this.dir);
  }

  /** While this is set, no build reuses the folder and no prune removes it. */
  set hasUnsavedWork(unsaved: boolean) {
    if (unsaved) writeFileSync(this.#beside('unsaved'), '');
    else rmSync(this.#beside('unsaved'), { force: true });
  }

  /** What an engine has put next to the folder, as with `git clone . ../copy`. */
  neighbours(): string[] {
    const above = dirname(this.dir);
    return readdirSync(above).flatMap((name) => (name === basename(this.dir) ? [] : join(above, name)));
  }

  /** Leaves exactly `commit` in the folder, with its dependencies and the copied files. */
  async prepare(commit: string, options: PrepareOptions): Promise<Preparation> {
    const stamp = this.#beside('prepared');
    const earlier = this.#readState().prepared;
    const kept = earlier?.key ? earlier : undefined;
    const [tags, isIntact, { blobs, conventions, submodules }] = await Promise.all([
      tagsOf(this.#repository, ''),
      kept && isUntouched(this.dir, kept, stamp),
      this.#checkOut(commit),
    ]);
    const setup = options.setup ?? conventions.setup;
    const key = setup && setupKey(setup, blobs);
    let prepared = isIntact && kept?.key === key ? kept : undefined;
    if (kept && !prepared) await this.#clean([]);

    const copied = copyFromCheckout(this.#repository.root, this.dir, options.copy, options.secrets).map(exactPattern);
    const record = (): string[] => {
      const placed = [...copied, ...(prepared?.products.map(exactPattern) ?? [])];
      const state = JSON.stringify({ prepared, placed, submodules } satisfies State);
      if (state !== JSON.stringify(this.#readState())) replaceFile(this.#beside('state.json'), state);
      return [...LITTER, ...placed];
    };
    createPrivateClone(this.#repository, this.dir, { branch: options.branch, commit, tags, excludes: record() });
    copyFileSync(this.#beside('index'), join(this.dir, '.git/index'));
    this.#givenIndex = this.#versionOfOwnIndex();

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
    rmSync(this.#beside('index.lock'), { force: true });
    const { placed, submodules } = this.#readState();
    const others = ['--others', '--exclude-standard', ...excluding([...LITTER, ...placed])];
    const [changed, forced] = await Promise.all([
      this.#git.rawList(['ls-files', '--modified', ...others]),
      this.#forcedByEngine(placed),
    ]);
    const repositories = changed.filter((path) => path.endsWith('/')).map(fromRawPath);
    await storePaths(this.#git, [...changed.filter((path) => !path.endsWith('/')), ...forced.map(toRawPath)]);
    const altered = await alteredSubmodules(this.dir, submodules, this.#repository.git.env);
    return { tree: await this.#git.text(['write-tree']), nested: [...repositories, ...altered] };
  }

  /** Brings over the commits that an engine left on another branch or in its stash, and returns them. */
  async captureSideCommits(): Promise<string[]> {
    if (hasNoOtherBranch(this.dir)) return [];
    const ownGit = new Git(this.dir, { ...this.#repository.git.env, GIT_DIR: join(this.dir, '.git') });
    const listed = await ownGit.optional([
      'for-each-ref',
      '--no-merged=HEAD',
      '--format=%(objectname)',
      'refs/heads',
      'refs/stash',
    ]);
    const commits = [...new Set(listed?.split('\n').filter(Boolean))];
    if (commits.length > 0)
      await this.#repository.git.text(['fetch', '--no-tags', '--no-write-fetch-head', this.dir, ...commits]);
    return commits;
  }

  /** Removes all but the commit's files and the products of an earlier setup that may be reusable. */
  async #checkOut(commit: string): Promise<CheckedOut> {
    const { prepared } = this.#readState();
    const products = prepared?.key ? prepared.products : [];
    const isNew = !existsSync(this.dir);
    mkdirSync(this.dir, { recursive: true });
    rmSync(this.#beside('index.lock'), { force: true });
    // Listed before git starts, or its lock would be among them.
    const strays = this.#strays();
    const [blobs] = await Promise.all([
      blobsOf(this.#repository, commit),
      this.#git.text(['read-tree', '--reset', '-u', commit]).then(() => (isNew ? undefined : this.#clean(products))),
      ...strays.map((path) => rm(path, { recursive: true, force: true })),
    ]);
    mkdirSync(this.tempDir, { mode: 0o700 });
    const submodules = submodulePaths(blobs);
    emptySubmodules(this.dir, submodules);
    return { blobs, submodules, conventions: detectConventions(this.dir, new Set(blobs.keys())) };
  }

  /** Its own repository, and what lies above it: module and config look-ups walk up, so that could help a check. */
  #strays(): string[] {
    const slot = this.#beside('');
    return [
      join(this.dir, '.git'),
      ...this.neighbours(),
      ...readdirSync(slot).flatMap((name) => (SLOT_FILES.includes(name) ? [] : join(slot, name))),
      ...readdirSync(dirname(slot)).flatMap((name) => (SLOT_NAME.test(name) ? [] : join(dirname(slot), name))),
    ];
  }

  /** Ignored files that the engine added on purpose, with `git add -f`. What atris put there never counts. */
  async #forcedByEngine(placed: readonly string[]): Promise<string[]> {
    if (this.#givenIndex === this.#versionOfOwnIndex()) return [];
    const env = { GIT_INDEX_FILE: join(this.dir, '.git/index') };
    const matching = async (...patterns: string[]): Promise<string[]> =>
      (await this.#git.attempt(['ls-files', '-z', '--cached', '--ignored', ...patterns], { env })).stdout
        .toString()
        .split('\0');
    const ignored = (await matching('--exclude-standard', ...excluding(LITTER))).filter(Boolean);
    const ours = new Set(ignored.length > 0 && placed.length > 0 ? await matching(...excluding(placed)) : []);
    return ignored.filter(
      (path) => !ours.has(path) && lstatSync(join(this.dir, path), { throwIfNoEntry: false })?.isFile(),
    );
  }

  #versionOfOwnIndex(): string {
    const path = join(this.dir, '.git/index');
    const stats = existsSync(path) ? lstatSync(path) : undefined;
    return `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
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

  #readState(): State {
    const path = this.#beside('state.json');
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { placed: [], submodules: [] };
  }

  #beside(name: string): string {
    return join(dirname(dirname(this.dir)), name);
  }
}

function excluding(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `--exclude=${pattern}`);
}
