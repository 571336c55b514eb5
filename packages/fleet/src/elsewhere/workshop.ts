import { hostname } from 'node:os';
import { messageOf } from '@atris/core';
import type { Answer } from '@atris/dispatch';
import { Pipeline } from '@atris/pipeline';
import { dropBranches } from '@atris/workspace';
import { Attempt, newRecord } from '../attempt.ts';
import { type BuildOptions, BuildSession } from '../build-session.ts';
import type { GitProject, Project } from '../context.ts';
import { LiveBatch } from '../control/live-batch.ts';
import { watchCheckout } from '../disturbances.ts';
import { writeDraft } from '../drafting.ts';
import { gitProject } from '../project.ts';
import { LandingSession } from '../session.ts';
import { headline } from '../task-spec.ts';
import { insertTask } from '../tasks.ts';
import type { Ticket } from './courier.ts';
import { type DraftReply, type DraftRequest, travellingChoices } from './documents.ts';
import { Parcels, replyName, requestName } from './parcels.ts';

const COMMIT = /^[0-9a-f]{40,64}$/;

/** Writes drafts of one repository for builds on other machines, with this machine's settings and logins. */
export class Workshop {
  readonly #project: GitProject;
  readonly #parcels: Parcels;
  readonly #options: BuildOptions;

  constructor(project: GitProject, parcels: Parcels, options: BuildOptions) {
    // Others' tasks stay out of this checkout's own list.
    this.#project = { ...project, tasks: project.store.tasks(`${project.repository.project}#for-others`) };
    this.#parcels = parcels;
    this.#options = options;
  }

  static async open(anyProject: Project, options: BuildOptions): Promise<Workshop> {
    const project = await gitProject(anyProject);
    return new Workshop(project, await Parcels.of(project.repository), options);
  }

  get repositoryId(): string {
    return this.#parcels.repositoryId;
  }

  /** Rejects only if it is cancelled or the remote fails. Any work then stays on a branch here. */
  async serve({ id, engine }: Ticket, tryNumber: number, signal: AbortSignal): Promise<void> {
    const { secrets, repository } = this.#project;
    const request = await this.#parcels.receive<DraftRequest>(requestName(id));
    const runs: Answer[] = [];
    const options = { ...this.#options, ...travellingChoices(request.choices), engine, signal };
    const { branch, failure, ...written } = await this.#write(id, request, options, runs).catch((error) => ({
      branch: null,
      commit: null,
      doubt: null,
      failure: messageOf(error),
    }));
    signal.throwIfAborted();
    const { commit } = written;
    const reply: DraftReply = { ...written, failure: failure && secrets.mask(failure), machine: hostname(), runs };
    await this.#parcels.send(replyName(id, tryNumber), reply, [commit ?? request.base]);
    if (branch && commit) await dropBranches(repository, [{ name: branch, commit }]);
  }

  async #write(
    id: string,
    { task, target, base, earlier, authors, check, guards }: DraftRequest,
    given: BuildOptions,
    runs: Answer[],
  ): Promise<Omit<DraftReply, 'machine' | 'runs'> & { branch: string | null }> {
    if (![base, ...(earlier ? [earlier.base, earlier.commit] : [])].every((each) => COMMIT.test(each)))
      throw new Error('The request names something that is not a commit.');
    const project = this.#project;
    const options = { ...given, verify: check, isForOthers: true };
    const { signal, yolo } = options;
    const settings = await options.pipelineSettings(options);
    const shared = new Pipeline(project, {
      ...options,
      settings,
      moreGuards: guards,
      mode: yolo ? 'bypass' : 'auto-edit',
    });
    const lineup = await shared.lineUp();
    const landing = new LandingSession(project, target, { ...options, shared });
    const own = insertTask(project, { title: task.title }, {});
    const tasks = [{ id: task.id, title: headline(task.title) }];
    const live = new LiveBatch(project.fleet, { id, kind: 'build', tasks, pipeline: shared, signal });
    landing.live = live;
    const watch = watchCheckout(project.repository, target);
    const session = new BuildSession(landing, { id, target, tasks: [task.id], choices: {} }, options, {
      lineup,
      watch,
    });
    const record = newRecord({ build: id, land: 'branch', target, base });
    const attempt = new Attempt(project, { ...own, ...task, number: own.number }, record, landing.listenerFor(task.id));
    attempt.live = session.liveTask(task.id);
    attempt.beginTurn(shared, task.title);
    try {
      const drafted = await writeDraft(session, attempt, { title: task.title, base, earlier, authors, runs });
      const { commit, branch, doubt, isFinished } = drafted.draft;
      const failure =
        'ending' in drafted && drafted.ending.outcome === 'failed' ? String(drafted.ending.reason) : undefined;
      await attempt.turn.end(failure ? 'failed' : 'ok', failure ?? null);
      await attempt.step('ended', failure ? 'failed' : 'written');
      await attempt.live.end(failure ? 'failed' : 'done', attempt.onEvent);
      return { commit, branch, doubt, isFinished, authors: drafted.draft.authors, failure };
    } finally {
      for (const release of attempt.releases) release();
      await Promise.all([landing.checker.close(), shared.close(), live.close()]);
    }
  }
}
