import { copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { editsOf, readChange } from './change.ts';
import { emptyFoldersIn, type Particulars, unusualModes } from './checkout-particulars.ts';
import { CheckoutWatch } from './checkout-watch.ts';
import { createCommit } from './commits.ts';
import { type Conventions, detectConventions } from './ecosystems.ts';
import { type Commit, commitEdits } from './edited-commits.ts';
import { Git } from './git.ts';
import { storePaths, updateIndex } from './index-updates.ts';
import { foldersOf, isReadable, LITTER } from './paths.ts';
import { fromRawPath, nulList, pathIn, quotedPath, statsAt, toRawPath } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';
import { submodulePaths } from './submodules.ts';
import { blobsOf } from './tree-listing.ts';
import { changedBetween, type Stamps, stampInner, stampMatching } from './unmeasured.ts';

// A data set that nobody has ignored yet would be copied into the repository at every turn.
const LARGEST_UNTRACKED_BYTES = 50 * 1024 * 1024;
const IGNORING = ['--exclude-standard', ...LITTER.map((pattern) => `--exclude=${pattern}`)];

export interface SnapshotOptions {
  /** atris's own folder, which changes all the time and may lie in the checkout, as in a repository of dotfiles. */
  home: string;
  /** Globs as in `.gitignore`, for ignored files whose changes must be noticed. */
  watched?: readonly string[];
  /** Raw paths to store even if they are ignored. */
  including?: readonly string[];
}

/** Changes of which a snapshot has no copy. */
export interface Unmeasured {
  /** To ignored files that are watched. */
  watched: string[];
  /** Inside submodules and nested repositories. */
  inner: string[];
  /** Ignored files and folders that are no longer where they were. */
  vanished: string[];
}

/**
 * The user's checkout as it was at one moment, uncommitted work included, and what has changed in it since.
 * It is stored as git objects that no ref names, so the user's index, branches and stash stay as they are.
 */
export class CheckoutSnapshot {
  start!: Commit;
  readonly particulars: Particulars = { exact: {} };
  readonly #repository: Repository;
  readonly #options: SnapshotOptions;
  readonly #scratch = mkdtempSync(join(tmpdir(), 'atris-index-'));
  readonly #git: Git;
  /** What was ignored stays out, even if a later `.gitignore` lets it in. A folder ends with a slash. */
  #leftOut = new Set<string>();
  /** Files that git is told not to look at. */
  #marked: string[] = [];
  readonly #inner = new Set<string>();
  #stamps: [Stamps, Stamps] = [new Map(), new Map()];
  #head: { commit?: string; branch?: string } = {};

  private constructor(repository: Repository, options: SnapshotOptions) {
    const { root, gitDir, git } = repository;
    const env = { ...git.env, GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(this.#scratch, 'index') };
    this.#repository = repository;
    this.#options = options;
    this.#git = new Git(root, env, [...WHOLE_TREE_CONFIG, 'core.safecrlf=false']);
  }

  static async take(repository: Repository, options: SnapshotOptions): Promise<CheckoutSnapshot> {
    const snapshot = new CheckoutSnapshot(repository, options);
    await snapshot.#take().catch((error) => {
      snapshot.dispose();
      throw error;
    });
    return snapshot;
  }

  /** Read from the folder, so ask before an engine has been there. */
  async conventions(): Promise<Conventions> {
    const { root } = this.#repository;
    const paths = [...(await blobsOf(this.#repository, this.start.tree)).keys()];
    // A sparse checkout lacks some of them.
    const absent = new Set(this.#marked.map(fromRawPath));
    return detectConventions(root, new Set(paths.filter((path) => !absent.has(path))));
  }

  /** The checkout as it is now, as a commit on `start`. What builds have landed meanwhile becomes part of `start`. */
  async now(): Promise<Commit> {
    const [tree] = await Promise.all([
      this.#changedPaths().then((paths) => this.#store(paths)),
      this.#followLandings(),
    ]);
    if (tree === this.start.tree) return this.start;
    return { id: await createCommit(this.#repository, { tree, parents: [this.start.id], message: 'A turn\n' }), tree };
  }

  /** Call `now` first. */
  async unmeasured(): Promise<Unmeasured> {
    const [watched, inner] = await this.#stamp();
    const isLitter = (path: string): boolean =>
      LITTER.some((name) => path.replace(/\/$/, '').endsWith(name.replace(/^\*|\/$/g, '')));
    const vanished = [...this.#leftOut].filter((path) => !isLitter(path) && !statsAt(this.#git.cwd, path));
    return {
      watched: changedBetween(this.#stamps[0], watched).map(fromRawPath),
      inner: changedBetween(this.#stamps[1], inner).map(fromRawPath),
      vanished: vanished.map(fromRawPath),
    };
  }

  dispose(): void {
    rmSync(this.#scratch, { recursive: true, force: true });
  }

  async #take(): Promise<void> {
    const { cwd } = this.#git;
    this.#borrowIndex();
    const [ignored, untracked, entries, head] = await Promise.all([
      this.#git.rawList(['ls-files', '--others', '--ignored', '--directory', ...IGNORING]),
      this.#git.rawList(['ls-files', '--others', '--directory', ...IGNORING]),
      this.#git.rawList(['ls-files', '-v']),
      this.#readHead(),
    ]);
    this.#head = head;
    this.#marked = entries.filter((entry) => /^[a-zS]/.test(entry)).map((entry) => entry.slice(2));
    // Git also lists a folder that merely holds only ignored files, and then those files.
    this.#leftOut = new Set(
      ignored.filter((path, index) => !(path.endsWith('/') && ignored[index + 1]?.startsWith(path))),
    );
    if (existsSync(this.#options.home))
      this.#leftOut.add(`${toRawPath(relative(cwd, realpathSync(this.#options.home)))}/`);

    const included = (this.#options.including ?? []).filter((path) => statsAt(cwd, path));
    const dirty = [...new Set([...(await this.#changedPaths()), ...included])];
    const files = dirty.filter((path) => statsAt(cwd, path)?.isFile());
    const input = files.map((path) => `${quotedPath(path)}\n`).join('');
    const [tree, exact, leftOut] = await Promise.all([
      this.#store(dirty),
      input && this.#git.text(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input }),
      this.#git.text(['hash-object', '-w', '--stdin'], { input: nulList([...this.#leftOut]) }),
    ]);
    const [id, blobs] = await Promise.all([
      createCommit(this.#repository, {
        tree,
        parents: head.commit ? [head.commit] : [],
        message: 'Uncommitted work\n',
      }),
      blobsOf(this.#repository, tree),
    ]);
    this.start = { id, tree };
    for (const [index, blob] of (exact ? exact.split('\n') : []).entries()) {
      const path = String(files[index]);
      if (!blobs.get(fromRawPath(path))?.endsWith(blob)) this.particulars.exact[path] = blob;
    }
    this.particulars.leftOut = leftOut;
    this.particulars.modes = unusualModes(cwd, files);
    this.particulars.emptyFolders = untracked
      .filter((path) => path.endsWith('/'))
      .flatMap((folder) => emptyFoldersIn(cwd, folder, (each) => this.#leftOut.has(each)));
    for (const path of submodulePaths(blobs)) this.#inner.add(toRawPath(path));
    this.#stamps = await this.#stamp();
  }

  /** It knows which files are unchanged, which spares reading them. */
  #borrowIndex(): void {
    const [own, copy] = [join(this.#repository.gitDir, 'index'), join(this.#scratch, 'index')];
    if (!existsSync(own)) return;
    const { mtime } = statSync(own);
    copyFileSync(own, copy);
    // Git trusts a file's time only if that is before the index's own.
    utimesSync(copy, mtime, new Date(mtime.getTime() - 1000));
  }

  async #changedPaths(): Promise<string[]> {
    const { cwd } = this.#git;
    // Only the files that a sparse checkout lacks keep their mark.
    const present = new Set(this.#marked.filter((path) => statsAt(cwd, path)));
    for (const flag of ['--no-assume-unchanged', '--no-skip-worktree'])
      await updateIndex(this.#git, [flag], [...present]);
    this.#marked = this.#marked.filter((path) => !present.has(path));

    const changed: string[] = [];
    for (const entry of await this.#git.rawList(['ls-files', '-t', '--modified', '--others', ...IGNORING])) {
      const [isNew, path] = [entry.startsWith('?'), entry.slice(2)];
      if (isNew && !canStore(cwd, path)) this.#leftOut.add(path);
      if (isNew && isAmong(this.#leftOut, path)) continue;
      if (path.endsWith('/')) this.#inner.add(path.slice(0, -1));
      else changed.push(path);
    }
    return changed;
  }

  async #store(paths: readonly string[]): Promise<string> {
    await storePaths(this.#git, paths);
    return this.#git.text(['write-tree']);
  }

  #stamp(): Promise<[Stamps, Stamps]> {
    const { root, git } = this.#repository;
    return Promise.all([
      stampMatching(this.#git, this.#options.watched ?? []),
      stampInner(new Git(root, git.env), [...this.#inner]),
    ]);
  }

  async #followLandings(): Promise<void> {
    const [before, after] = [this.#head, await this.#readHead()];
    this.#head = after;
    if (!before.commit || !after.commit || !after.branch || before.commit === after.commit) return;
    if (await new CheckoutWatch(this.#repository, after.branch).moveBetween(before.commit, after.commit)) return;
    const edits = editsOf(await readChange(this.#repository, before.commit, after.commit));
    [this.start] = (await commitEdits(this.#repository, this.start.id, [{ edits, message: 'Landed\n' }])) as [Commit];
  }

  async #readHead(): Promise<{ commit?: string; branch?: string }> {
    const answer = await this.#repository.git.optional(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--']);
    const [commit, ref] = answer?.split('\n') ?? [];
    return { commit, branch: /^refs\/heads\/(.*)/.exec(ref ?? '')?.[1] };
  }
}

/** Of paths that are there now, those that an earlier snapshot did not leave out. */
export async function measuredAmong({ git }: Repository, { leftOut }: Particulars, paths: string[]): Promise<string[]> {
  const listed = new Set(leftOut ? (await git.bytes(['cat-file', 'blob', leftOut])).toString().split('\0') : []);
  return paths.filter((path) => !isAmong(listed, path));
}

function isAmong(filesAndFolders: ReadonlySet<string>, path: string): boolean {
  return [path, ...foldersOf(path).map((folder) => `${folder}/`)].some((each) => filesAndFolders.has(each));
}

function canStore(root: string, rawPath: string): boolean {
  const stats = statsAt(root, rawPath);
  return !stats?.isFile() || (stats.size <= LARGEST_UNTRACKED_BYTES && isReadable(pathIn(root, rawPath)));
}
