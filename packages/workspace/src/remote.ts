import { AtrisError } from '@atris/core';
import { type Captured, capture } from '@atris/process';
import { QUIET_CONFIG } from './git.ts';
import type { Repository, Target } from './repository.ts';

const REMOTE_TIMEOUT_MS = 30_000;
const PUSH_TIMEOUT_MS = 30 * 60_000;

export interface RemoteComparison {
  branch: string;
  ahead: number;
  behind: number;
}

export type PushResult =
  | { kind: 'pushed' }
  /** The remote's branch has commits that this one lacks. */
  | { kind: 'stale' }
  | { kind: 'refused'; message: string };

/** The remote that a branch belongs to. Nothing here ever forces. */
export class Remote {
  readonly name: string;
  readonly #repository: Repository;
  readonly #signal: AbortSignal | undefined;

  constructor(repository: Repository, name: string, signal?: AbortSignal) {
    this.name = name;
    this.#repository = repository;
    this.#signal = signal;
  }

  /** The branch's own, else `origin`, else the first. */
  static async of(repository: Repository, branch: string, signal?: AbortSignal): Promise<Remote | undefined> {
    const remotes = (await repository.git.text(['remote'])).split('\n').filter(Boolean);
    if (remotes.length === 0) return undefined;
    const configured = await repository.git.optional(['config', `branch.${branch}.remote`]);
    const name = [configured, 'origin'].find((each) => each && remotes.includes(each)) ?? remotes[0] ?? '';
    return new Remote(repository, name, signal);
  }

  /** Fetches the remote's default branch and counts the commits between it and the target. */
  async compareWithDefault(target: Target): Promise<RemoteComparison | undefined> {
    // Asked of the remote: the local `origin/HEAD` is written once, at the clone, and may be stale or absent.
    const head = await this.#read(['ls-remote', '--symref', '--', this.name, 'HEAD']);
    const branch = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(head)?.[1];
    const known = /^([0-9a-f]+)\tHEAD$/m.exec(head)?.[1];
    if (!branch || !known) return undefined;
    const commit = await this.#fetch(branch, known);
    const counts = await this.#repository.git.text([
      'rev-list',
      '--left-right',
      '--count',
      `${target.commit}...${commit}`,
    ]);
    const [ahead = 0, behind = 0] = counts.split('\t').map(Number);
    return { branch, ahead, behind };
  }

  /** Fetches a branch, and returns its tip, or `undefined` if the remote has no such branch. */
  async tipOf(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const lines = (await this.#read(['ls-remote', '--', this.name, ref])).split('\n');
    const known = lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0];
    return known && this.#fetch(branch, known);
  }

  /** The user's own pre-push hook runs: it is their gate, and Git LFS uploads through it. */
  push(commit: string, branch: string): Promise<PushResult> {
    return this.pushRefs([`${commit}:refs/heads/${branch}`]);
  }

  async pushRefs(refspecs: readonly string[]): Promise<PushResult> {
    const quiet = QUIET_CONFIG.filter((setting) => !setting.startsWith('core.hooksPath'));
    const args = ['push', '--porcelain', '--no-follow-tags', '--', this.name, ...refspecs];
    // Never cancelled halfway, since nobody would then know whether it arrived.
    const { exitCode, stdout, stderr } = await this.#run(args, quiet, { timeoutMs: PUSH_TIMEOUT_MS });
    if (exitCode === 0) return { kind: 'pushed' };
    const said = `${stdout}${stderr}`;
    if (/\((?:non-fast-forward|fetch first)\)|cannot lock ref .* but expected|incorrect old value/.test(said))
      return { kind: 'stale' };
    const lines = said.split('\n').filter((line) => line.trim() && !/^(?:To |Done$|hint:)/.test(line));
    return { kind: 'refused', message: lines.slice(-10).join('\n') || 'no answer' };
  }

  async fetchRef(theirs: string, ours: string): Promise<void> {
    const only = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];
    await this.#read(['fetch', '--quiet', ...only, '--', this.name, `+${theirs}:${ours}`]);
  }

  async #fetch(branch: string, known: string): Promise<string> {
    const tracking = `refs/remotes/${this.name}/${branch}`;
    const tip = (): Promise<string | undefined> =>
      this.#repository.git.optional(['rev-parse', '--verify', '--quiet', tracking]);
    if ((await tip()) === known) return known;
    await this.fetchRef(`refs/heads/${branch}`, tracking);
    return (await tip()) ?? known;
  }

  async #read(args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.#run(args, QUIET_CONFIG, {
      timeoutMs: REMOTE_TIMEOUT_MS,
      signal: this.#signal,
    });
    if (exitCode === 0) return stdout;
    throw new AtrisError('failed', `Could not fetch ${this.name} (${stderr.trim().split('\n')[0] || 'no answer'})`);
  }

  #run(
    args: string[],
    config: readonly string[],
    limits: { timeoutMs: number; signal?: AbortSignal },
  ): Promise<Captured> {
    const { cwd, env } = this.#repository.git;
    return capture({
      file: 'git',
      args: [...config.flatMap((setting) => ['-c', setting]), ...args],
      cwd,
      env: { ...env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
      ...limits,
    });
  }
}
