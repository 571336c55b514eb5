import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { lastingVariables } from '@atris/process';
import type { CheckRecord, Secrets, Store } from '@atris/store';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Commit } from './edited-commits.ts';
import { newLogPath } from './logs.ts';
import type { Repository } from './repository.ts';
import { runShellCommand } from './shell-command.ts';
import { leaseWorktree } from './worktree-pool.ts';

const HOUR_MS = 3_600_000;
// A failure may be that of a service that is back by now, so it is believed for less long.
const KEEP_MS = { passed: 24 * HOUR_MS, failed: HOUR_MS };

export interface CheckSettings {
  setup?: string;
  copy: readonly string[];
  setupMs: number;
  checkMs: number;
  parallelChecks: number;
}

export interface CheckHost {
  store: Store;
  repository: Repository;
  secrets: Secrets;
}

/** A check that decides nothing, and so gives way to those that do. */
export interface SideCheck {
  result: Promise<CheckRecord>;
  /** Gives it up unless it has started, and says whether it did. */
  dropIfWaiting(): boolean;
}

interface Job {
  commit: Commit;
  command: string;
  key: string;
  first?: Promise<CheckRecord>;
  confirmed?: Promise<CheckRecord>;
  side?: Promise<CheckRecord>;
  sideHasStarted?: boolean;
  interest: number;
  /** Whether the command ran elsewhere at the same time, perhaps on the same port or database. */
  hadCompany?: boolean;
}

interface Execution {
  job: Job;
  isAlone: boolean;
  ended: Promise<unknown>;
}

/** Runs checks on clean checkouts. A tree is checked once, and a second time only to confirm a failure. */
export class Checker {
  /** Equal for two checkers only if a check would run the same under both. */
  readonly surroundings: string;
  readonly #host: CheckHost;
  readonly #settings: CheckSettings;
  readonly #closing = new AbortController();
  readonly #signal: AbortSignal;
  readonly #jobs = new Map<string, Job>();
  readonly #running = new Set<Execution>();
  readonly #slots: LimitFunction;
  readonly #sideSlots: LimitFunction;

  constructor(host: CheckHost, settings: CheckSettings, signal?: AbortSignal) {
    this.#host = host;
    this.#settings = settings;
    this.#signal = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    this.#slots = pLimit(settings.parallelChecks);
    this.#sideSlots = pLimit(Math.ceil(settings.parallelChecks / 2));
    const { root, project, git } = host.repository;
    const variables = Object.entries(lastingVariables(git.env)).sort();
    const copied = settings.copy.map((path) => [path, versionOf(join(root, path))]);
    this.surroundings = sha256([project, variables, settings.setup, copied, settings.checkMs]);
  }

  /** A failure may still be a flake. */
  run(commit: Commit, command: string): Promise<CheckRecord> {
    const job = this.#jobFor(commit, command);
    job.first ??= this.#recall(job, 'passed') ?? this.#execute(job, false);
    return withCommit(job.confirmed ?? job.first, commit);
  }

  /** The same, with a failure run once more on the same bytes. */
  confirm(commit: Commit, command: string): Promise<CheckRecord> {
    const job = this.#jobFor(commit, command);
    job.confirmed ??= this.run(commit, command).then(async (first) => {
      if (first.status !== 'failed') return first;
      const second = await this.#execute(job, Boolean(job.hadCompany));
      const result = second.status === 'passed' ? { ...second, flake: first.log } : second;
      if (result.status === 'passed' || (result.status === 'failed' && !result.isSetup)) this.#remember(job, result);
      return result;
    });
    return withCommit(job.confirmed, commit);
  }

  /** A confirmed result, for evidence. A recent failure will do for that. */
  onTheSide(commit: Commit, command: string): SideCheck {
    const job = this.#jobFor(commit, command);
    job.interest += 1;
    const known = job.confirmed ?? this.#recall(job, 'passed') ?? this.#recall(job, 'failed');
    job.sideHasStarted ||= Boolean(known);
    job.side ??=
      known ??
      this.#sideSlots(async () => {
        job.sideHasStarted = job.interest > 0;
        if (job.sideHasStarted) return this.confirm(commit, command);
        job.side = undefined;
        return cancelled(job);
      }).catch(() => cancelled(job));
    let isInterested = true;
    const dropIfWaiting = (): boolean => {
      if (isInterested) job.interest -= 1;
      isInterested = false;
      return !job.sideHasStarted;
    };
    return { result: withCommit(job.side, commit), dropIfWaiting };
  }

  /** Runs nothing. */
  hasPassed(commit: Commit, command: string): boolean {
    return this.#recall(this.#jobFor(commit, command), 'passed') !== undefined;
  }

  /** Ends the checks that nobody waits for any more. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(
      [...this.#jobs.values()].flatMap(({ first, confirmed, side }) => [first, confirmed, side]),
    );
  }

  #jobFor(commit: Commit, command: string): Job {
    const key = sha256([this.surroundings, commit.tree, command]);
    const job = this.#jobs.get(key) ?? { commit, command, key, interest: 0 };
    this.#jobs.set(key, job);
    return job;
  }

  #recall({ key }: Job, status: CheckRecord['status']): Promise<CheckRecord> | undefined {
    const result = this.#host.store.checkResults.get(key);
    return result?.status === status ? Promise.resolve({ ...result, cached: true }) : undefined;
  }

  #remember({ key }: Job, result: CheckRecord): void {
    this.#host.store.checkResults.set(key, result, result.status === 'passed' ? KEEP_MS.passed : KEEP_MS.failed);
  }

  #execute(job: Job, isAlone: boolean): Promise<CheckRecord> {
    const twins = (): Execution[] => [...this.#running].filter((other) => other.job.command === job.command);
    const inTheWay = (): Execution[] => twins().filter((other) => isAlone || other.isAlone);
    return this.#slots(async () => {
      while (inTheWay().length > 0) await Promise.race(inTheWay().map(({ ended }) => ended));
      if (this.#signal.aborted) return cancelled(job);
      for (const twin of twins()) [twin.job.hadCompany, job.hadCompany] = [true, true];
      const checking = this.#checkOut(job).finally(() => this.#running.delete(execution));
      const execution: Execution = { job, isAlone, ended: checking.catch(() => {}) };
      this.#running.add(execution);
      const result = await checking;
      if (result.status === 'passed') this.#remember(job, result);
      return result;
    });
  }

  async #checkOut({ commit, command }: Job): Promise<CheckRecord> {
    const { store, repository, secrets } = this.#host;
    const { setup, copy, setupMs, checkMs } = this.#settings;
    const { worktree, release } = leaseWorktree(store, repository, 'check');
    try {
      const shell = { secrets, signal: this.#signal };
      const preparing = { ...shell, log: newLogPath(store, 'setup'), timeoutMs: setupMs, branch: 'check', setup, copy };
      const { failedSetup } = await worktree.prepare(commit.id, preparing);
      if (failedSetup) return { ...failedSetup, commit: commit.id, isSetup: true };
      const checking = { ...shell, log: newLogPath(store, 'check'), timeoutMs: checkMs };
      return { ...(await runShellCommand(command, worktree.dir, worktree.env, checking)), commit: commit.id };
    } finally {
      release();
    }
  }
}

async function withCommit(result: Promise<CheckRecord>, { id }: Commit): Promise<CheckRecord> {
  return { ...(await result), commit: id };
}

function cancelled({ commit, command }: Job): CheckRecord {
  return { command, commit: commit.id, status: 'cancelled', exitCode: null, elapsedMs: 0, output: '', log: '' };
}

/** Nothing cheap tells whether a folder's contents have changed, so a folder is never the same twice. */
function versionOf(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() ? Math.random() : [stats?.size, stats?.ctimeMs];
}

function sha256(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
