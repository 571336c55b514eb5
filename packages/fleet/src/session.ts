import { AtrisError, type AtrisEvent, type Listener } from '@atris/core';
import type { Pipeline } from '@atris/pipeline';
import type { LandMode, QueueEntries } from '@atris/store';
import { Checker, PullRequests, Remote } from '@atris/workspace';
import type { BuildSettings, GitProject } from './context.ts';
import type { LiveBatch } from './control/live-batch.ts';
import { Chains } from './queue/chain.ts';
import { localBranch, remoteBranch } from './queue/destinations.ts';
import type { Entry, Verdict } from './queue/entry.ts';
import { MergeQueue } from './queue/merge-queue.ts';
import { Prover } from './queue/prover.ts';

export interface Watchers {
  signal?: AbortSignal;
  onEvent?: Listener;
  /** With this, `onEvent` gets only what concerns no single task. */
  onTaskEvent?(task: string, event: AtrisEvent): ReturnType<Listener>;
}

export interface LandingOptions extends Watchers {
  settings: BuildSettings;
  land?: LandMode;
  /** Opens a pull request as a draft. */
  draft?: boolean;
}

/** Refuses a way of landing that cannot work here, before anything is spent. */
export async function wayToLand(
  { repository }: GitProject,
  target: string,
  { land = 'merge', draft, signal }: Pick<LandingOptions, 'land' | 'draft' | 'signal'>,
): Promise<{ remote?: Remote; pullRequests?: PullRequests }> {
  if (draft && land !== 'pr') throw new AtrisError('usage', '--draft is for a pull request; add --land pr.');
  if (land === 'merge' || land === 'branch') return {};
  const remote = await Remote.of(repository, target, signal);
  if (!remote) throw new AtrisError('usage', `--land ${land} needs a remote; add one with \`git remote add\`.`);
  return { remote, pullRequests: land === 'pr' ? await PullRequests.of(repository, remote.name) : undefined };
}

/** What the tasks of one command share on their way to one branch: the checks, the queue and the remote. */
export class LandingSession {
  readonly pipeline: Pipeline;
  readonly project: GitProject;
  readonly target: string;
  readonly options: LandingOptions;
  readonly mode: LandMode;
  readonly checker: Checker;
  readonly prover: Prover;
  readonly queue: MergeQueue;
  readonly remote: Remote | undefined;
  readonly pullRequests: PullRequests | undefined;
  /** How many tasks are on their way to the queue. */
  working = 0;
  /** Set in a build, whose tasks can be watched from elsewhere. */
  live: LiveBatch | undefined;

  constructor(
    project: GitProject,
    target: string,
    options: LandingOptions & { shared: Pipeline },
    remote?: Remote,
    pullRequests?: PullRequests,
  ) {
    const { repository, store } = project;
    const { settings, signal, land = 'merge' } = options;
    this.pipeline = options.shared;
    this.project = project;
    this.target = target;
    this.options = options;
    this.mode = land;
    this.remote = remote;
    this.pullRequests = pullRequests;
    this.checker = new Checker(project, settings, signal);
    this.prover = new Prover(repository, this.checker, new Chains(repository, settings.protect));
    this.queue = new MergeQueue({
      repository,
      target,
      signal,
      prover: this.prover,
      leases: store.leases,
      entries: queueOf(project),
      line: JSON.stringify([target, land, settings.protect, this.checker.surroundings]),
      destination: remote
        ? remoteBranch(repository, remote, target, () =>
            this.#tell(`Pushing to ${remote.name}. Ctrl-C waits for that; a second one does not.`),
          )
        : localBranch(repository, target),
      expectsMore: () => this.working > 0,
      onWaiting: (pid) =>
        this.#tell(`Waiting for the atris with process id ${pid}, which holds the queue of ${target}.`),
      onChecking: (entries) => this.#announce(entries),
    });
  }

  static async open(
    project: GitProject,
    target: string,
    options: LandingOptions & { shared: Pipeline },
  ): Promise<LandingSession> {
    const { remote, pullRequests } = await wayToLand(project, target, options);
    return new LandingSession(project, target, options, remote, pullRequests);
  }

  /** Whether work stays on a branch of its own, so that what depends on it starts from there. */
  get keepsBranches(): boolean {
    return this.mode === 'branch' || this.mode === 'pr';
  }

  listenerFor(task: string): Listener {
    const { onEvent, onTaskEvent } = this.options;
    const listener: Listener = (event) => (onTaskEvent ? onTaskEvent(task, event) : onEvent?.(event));
    return this.live?.find(task)?.recording(listener) ?? listener;
  }

  #tell(message: string): void {
    void this.options.onEvent?.({ type: 'notice', message });
  }

  #announce(entries: readonly Entry[]): void {
    const company = entries.length > 1 ? `, with ${entries.length - 1} more` : '';
    for (const { task, check } of entries)
      void this.listenerFor(task)({
        type: 'step',
        stage: 'checking',
        label: `Checking a clean checkout${company}: ${check}`,
      });
  }
}

export function queueOf({ store, repository }: GitProject): QueueEntries<Entry, Verdict> {
  return store.queue<Entry, Verdict>(repository.project);
}
