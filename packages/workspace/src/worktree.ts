import { copyFileSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Environment } from '@atris/core';
import { replaceFile } from '@atris/store';
import { copyFromCheckout } from './copied-files.ts';
import { describeProducts, isDependencyPath, isUntouched, type Prepared, setupKey } from './dependencies.ts';
import { type Conventions, detectConventions } from './ecosystems.ts';
import { Git } from './git.ts';
import { exactPattern } from './paths.ts';
import { createPrivateClone, setExcludes } from './private-clone.ts';
import { pythonSourcesIn } from './python-paths.ts';
import type { Repository } from './repository.ts';
import { runShellCommand, type ShellOptions, type ShellResult } from './shell-command.ts';
import { alteredSubmodules, emptySubmodules, submodulePaths } from './submodules.ts';
import { treeEnvironment } from './tree-environment.ts';

// These describe the user's own checkout, and would hide files of this one.
const WHOLE_TREE_CONFIG = [
  'core.sparseCheckout',
  'core.fsmonitor',
  'core.untrackedCache',
  'core.splitIndex',
  'core.ignoreStat',
  'index.sparse',
  'submodule.recurse',
].map((key) => `${key}=false`);

// What installing and testing leave behind. A project with no .gitignore does not want them committed either.
const LITTER = [
  'node_modules',
  '.venv',
  '__pycache__/',
  '.pytest_cache/',
  '.mypy_cache/',
  '.ruff_cache/',
  '*.egg-info/',
];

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

interface State {
  prepared?: Prepared;
  /** Patterns for what atris put there, which is no part of an engine's work. */
  placed: string[];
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

  get hasUnsavedWork(): boolean {
    return existsSync(this.#beside('unsaved')) && existsSync(this.dir);
  }

  /** While this is set, no build reuses the folder and no prune removes it. */
  set hasUnsavedWork(unsaved: boolean) {
    if (unsaved) writeFileSync(this.#beside('unsaved'), '');
    else rmSync(this.#beside('unsaved'), { force: true });
  }

  /** Leaves exactly `commit` in the folder, with its dependencies and the copied files. */
  async prepare(commit: string, options: PrepareOptions): Promise<Preparation> {
    const [tags, { kept, blobs, conventions }] = await Promise.all([
      this.#repository.git.optional(['show-ref', '--tags']),
      this.#checkOut(commit),
    ]);
    const setup = options.setup ?? conventions.setup;
    const key = setup && setupKey(setup, blobs);
    let prepared = kept && kept.key === key && isUntouched(this.dir, kept) ? kept : undefined;
    if (kept && !prepared) await this.#clean([]);

    const copied = copyFromCheckout(this.#repository.root, this.dir, options.copy, options.secrets).map(exactPattern);
    const record = (): string[] => {
      const placed = [...copied, ...(prepared?.products.map(exactPattern) ?? [])];
      replaceFile(this.#beside('state.json'), JSON.stringify({ prepared, placed } satisfies State));
      return [...LITTER, ...placed];
    };
    createPrivateClone(this.#repository, this.dir, { branch: options.branch, commit, tags, excludes: record() });
    copyFileSync(this.#beside('index'), join(this.dir, '.git/index'));

    if (!prepared && setup && key) {
      await options.onSetup?.(setup);
      const result = await runShellCommand(setup, this.dir, this.env, options);
      if (result.status !== 'passed') return { conventions, failedSetup: result };
      // A setup that rewrites a lockfile must neither pass for the engine's work nor alter what is checked.
      await this.#git.text(['read-tree', '--reset', '-u', commit]);
      prepared = describeProducts(this.dir, key, await this.#listProducts(copied), blobs);
      setExcludes(this.dir, record());
    }
    const hasPython = [...blobs.keys()].some((path) => path.endsWith('.py'));
    this.#pythonSources = hasPython ? await pythonSourcesIn(this.#repository.root, this.env) : [];
    return { conventions };
  }

  async conventionsAt(commit: string): Promise<Conventions> {
    return (await this.#checkOut(commit)).conventions;
  }

  /** Stores what the folder now holds in the user's repository, whether or not the engine committed it. */
  async capture(): Promise<CapturedWork> {
    rmSync(this.#beside('index.lock'), { force: true });
    const { placed } = this.#readState();
    const others = ['--others', '--exclude-standard', ...excluding([...LITTER, ...placed])];
    const [changed, forced, blobs] = await Promise.all([
      this.#git.bytes(['ls-files', '-z', '--modified', ...others]),
      this.#forcedByEngine(placed),
      this.#trackedBlobs(),
    ]);
    // Kept as bytes: a file's name need not be UTF-8.
    const input = Buffer.concat([changed, Buffer.from(forced.map((path) => `${path}\0`).join(''))]);
    if (input.length > 0)
      await this.#git.text(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { input });
    const repositories = changed
      .toString()
      .split('\0')
      .filter((path) => path.endsWith('/'));
    const submodules = await alteredSubmodules(this.dir, submodulePaths(blobs), this.#repository.git.env);
    return { tree: await this.#git.text(['write-tree']), nested: [...repositories, ...submodules] };
  }

  /** Brings over the commits that an engine left on another branch or in its stash, and returns them. */
  async captureSideCommits(): Promise<string[]> {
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
  async #checkOut(commit: string): Promise<{ kept?: Prepared; blobs: Map<string, string>; conventions: Conventions }> {
    const earlier = this.#readState().prepared;
    const kept = earlier?.key ? earlier : undefined;
    const isNew = !existsSync(this.dir);
    mkdirSync(this.dir, { recursive: true });
    rmSync(this.#beside('index.lock'), { force: true });
    await this.#git.text(['read-tree', '--reset', '-u', commit]);
    const [blobs] = await Promise.all([this.#trackedBlobs(), isNew || this.#clean(kept?.products ?? [])]);
    emptySubmodules(this.dir, submodulePaths(blobs));
    return { kept, blobs, conventions: detectConventions(this.dir, new Set(blobs.keys())) };
  }

  /** Ignored files that the engine added on purpose, with `git add -f`. What atris put there never counts. */
  async #forcedByEngine(placed: readonly string[]): Promise<string[]> {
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

  async #trackedBlobs(): Promise<Map<string, string>> {
    const entries = await this.#git.list(['ls-files', '-z', '--stage']);
    return new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.slice(0, entry.indexOf('\t'))]));
  }

  #readState(): State {
    const path = this.#beside('state.json');
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { placed: [] };
  }

  #beside(name: string): string {
    return join(dirname(dirname(this.dir)), name);
  }
}

function excluding(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `--exclude=${pattern}`);
}
