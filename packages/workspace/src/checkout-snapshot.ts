import { type BigIntStats, copyFileSync, existsSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { editsOf, readChange } from './change.ts';
import { CheckoutWatch } from './checkout-watch.ts';
import { createCommit } from './commits.ts';
import { type Conventions, detectConventions } from './ecosystems.ts';
import { type Commit, commitEdits } from './edited-commits.ts';
import { Git } from './git.ts';
import { LITTER } from './paths.ts';
import { quotedPath, statsAt } from './raw-paths.ts';
import type { Repository } from './repository.ts';
import { WHOLE_TREE_CONFIG } from './scratch-index.ts';
import { blobsOf } from './tree-listing.ts';

// A data set that nobody has ignored yet would be copied into the repository at every turn.
const LARGEST_UNTRACKED_BYTES = 50 * 1024 * 1024;
const IGNORING = ['--exclude-standard', ...LITTER.map((pattern) => `--exclude=${pattern}`)];

/**
 * The user's checkout as it was at one moment, uncommitted work included, and what has changed in it since.
 * It is stored as git objects that no ref names, so the user's index, branches and stash stay as they are.
 * Paths have one character for each byte, as `ChangedFile.rawPath` has.
 */
export class CheckoutSnapshot {
  start!: Commit;
  /** By path, the blobs with the exact bytes of uncommitted files that git converts on the way in. */
  readonly exact: Record<string, string> = {};
  readonly #repository: Repository;
  readonly #scratch = mkdtempSync(join(tmpdir(), 'atris-index-'));
  readonly #git: Git;
  /** What was ignored stays out, even if a later `.gitignore` lets it in. A folder ends with a slash. */
  #leftOut = new Set<string>();
  #head: { commit?: string; branch?: string } = {};
  readonly #watched: readonly string[];
  #stamps = new Map<string, string>();

  private constructor(repository: Repository, watched: readonly string[]) {
    const { root, gitDir, git } = repository;
    const env = { ...git.env, GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(this.#scratch, 'index') };
    this.#repository = repository;
    this.#watched = watched;
    this.#git = new Git(root, env, [...WHOLE_TREE_CONFIG, 'core.safecrlf=false']);
  }

  /** Ignored files that match `watched`, which are globs as in `.gitignore`, are not stored but kept an eye on. */
  static async take(repository: Repository, watched: readonly string[] = []): Promise<CheckoutSnapshot> {
    const snapshot = new CheckoutSnapshot(repository, watched);
    await snapshot.#take().catch((error) => {
      snapshot.dispose();
      throw error;
    });
    return snapshot;
  }

  /** Read from the folder, so ask before an engine has been there. */
  async conventions(): Promise<Conventions> {
    const { root } = this.#repository;
    const blobs = await blobsOf(this.#repository, this.start.tree);
    return detectConventions(
      root,
      new Set([...blobs.keys()].filter((path) => !path.includes('/') || path.endsWith('.py'))),
    );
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

  /** The watched files that have appeared, changed or gone. Call `now` first. */
  async changesOfWatched(): Promise<string[]> {
    const [before, after] = [this.#stamps, await this.#stampWatched()];
    const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
      (path) => before.get(path) !== after.get(path),
    );
    return paths.map((path) => Buffer.from(path, 'latin1').toString());
  }

  dispose(): void {
    rmSync(this.#scratch, { recursive: true, force: true });
  }

  async #take(): Promise<void> {
    this.#borrowIndex();
    const [ignored, head] = await Promise.all([
      this.#list(['ls-files', '--others', '--ignored', '--directory', ...IGNORING]),
      this.#readHead(),
      this.#seeHiddenEdits(),
    ]);
    this.#head = head;
    // Git also lists a folder that merely holds only ignored files, and then those files.
    this.#leftOut = new Set(
      ignored.filter((path, index) => !(path.endsWith('/') && ignored[index + 1]?.startsWith(path))),
    );
    const dirty = await this.#changedPaths();
    const files = dirty.filter((path) => this.#stats(path)?.isFile());
    const input = files.map((path) => `${quotedPath(path)}\n`).join('');
    const [tree, exact] = await Promise.all([
      this.#store(dirty),
      input && this.#git.text(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input }),
    ]);
    const parents = head.commit ? [head.commit] : [];
    const [id, blobs] = await Promise.all([
      createCommit(this.#repository, { tree, parents, message: 'Uncommitted work\n' }),
      blobsOf(this.#repository, tree),
    ]);
    this.start = { id, tree };
    this.#stamps = await this.#stampWatched();
    const ids = exact.split('\n');
    for (const [index, path] of files.entries()) {
      const blob = String(ids[index]);
      if (!blobs.get(Buffer.from(path, 'latin1').toString())?.endsWith(blob)) this.exact[path] = blob;
    }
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

  /** Git does not look at files that are marked as unchanged. Those that a sparse checkout lacks keep their mark. */
  async #seeHiddenEdits(): Promise<void> {
    const marked = (await this.#list(['ls-files', '-v'])).filter((entry) => /^[a-zS]/.test(entry));
    const present = marked.map((entry) => entry.slice(2)).filter((path) => this.#stats(path));
    for (const mark of ['--no-assume-unchanged', '--no-skip-worktree']) await this.#updateIndex([mark], present);
  }

  async #changedPaths(): Promise<string[]> {
    const entries = await this.#list(['ls-files', '-t', '--modified', '--others', ...IGNORING]);
    for (const entry of entries.filter((each) => each.startsWith('?'))) {
      if (Number(this.#stats(entry.slice(2))?.size) > LARGEST_UNTRACKED_BYTES) this.#leftOut.add(entry.slice(2));
    }
    const isLeftOut = (path: string): boolean =>
      this.#leftOut.has(path) ||
      [...path.matchAll(/\//g)].some(({ index }) => this.#leftOut.has(path.slice(0, index + 1)));
    return entries
      .filter((entry) => !(entry.startsWith('?') && isLeftOut(entry.slice(2))))
      .map((entry) => entry.slice(2));
  }

  async #store(paths: readonly string[]): Promise<string> {
    await this.#updateIndex(['--add', '--remove', '--replace'], paths);
    return this.#git.text(['write-tree']);
  }

  async #stampWatched(): Promise<Map<string, string>> {
    const patterns = this.#watched.map((glob) => `--exclude=${glob}`);
    const paths =
      patterns.length > 0
        ? await this.#list(['-c', 'core.ignoreCase=true', 'ls-files', '--others', '--ignored', ...patterns])
        : [];
    return new Map(paths.map((path) => [path, `${this.#stats(path)?.size} ${this.#stats(path)?.mtimeNs}`]));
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

  async #updateIndex(flags: readonly string[], paths: readonly string[]): Promise<void> {
    const input = Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
    if (paths.length > 0) await this.#git.text(['update-index', ...flags, '-z', '--stdin'], { input });
  }

  async #list(args: readonly string[]): Promise<string[]> {
    return (await this.#git.bytes([...args, '-z'])).toString('latin1').split('\0').filter(Boolean);
  }

  #stats(rawPath: string): BigIntStats | undefined {
    return statsAt(this.#repository.root, rawPath);
  }
}
