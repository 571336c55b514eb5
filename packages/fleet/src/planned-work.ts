import { type Listener, messageOf, type PlannedTask } from '@atris/core';
import type { Answer, Limits, Worker } from '@atris/dispatch';
import {
  type AccessNeeds,
  assessPrompt,
  authorOf,
  buildAccess,
  bullets,
  type Demand,
  demandOf,
  describeShell,
  digestOf,
  excerpt,
  fenced,
  joinParts,
  type PlanOrder,
  type PlanResult,
  route,
  runsUnrestricted,
  section,
  standingOrders,
} from '@atris/pipeline';
import type { Author, Draft } from '@atris/store';
import {
  type BranchAt,
  createBranch,
  createCommit,
  dropBranches,
  listPaths,
  replayChange,
  type SavedWork,
  treeOf,
} from '@atris/workspace';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Attempt, newDraft } from './attempt.ts';
import { DEFAULT_WORKERS } from './build-session.ts';
import type { BuildSettings, GitProject } from './context.ts';
import { describeMessages } from './control/inbox.ts';
import { LiveBatch } from './control/live-batch.ts';
import { type LiveTask, TASK_CANCELLED } from './control/live-task.ts';
import { whenFree } from './control/waiting.ts';
import { Crew } from './crew.ts';
import { inWorktree } from './loose-work.ts';
import { describeEarlier } from './prompt-contract.ts';

export interface PlanSettings {
  settings: BuildSettings;
  limitsFor(worker: Worker): Limits;
  offerEveryday?: AccessNeeds['offer'];
  workers?: number;
  signal?: AbortSignal;
  /** For the branch and the commit that get the joined work. */
  branch: string;
  message: string;
  /** In a build. Each task is on its record as an unfinished draft, so that its work is found after a crash. */
  attempt?: Attempt;
}

/** A task's first go, which conflicts with what others have finished since. */
interface Clash {
  base: string;
  commit: string;
}

/**
 * Runs the tasks of one prompt's plan, each in a worktree, and joins their work. No task is checked or judged by
 * itself, since the check may pass only once all are done.
 */
export class PlannedWork {
  readonly #project: GitProject;
  readonly #order: PlanOrder;
  readonly #options: PlanSettings;
  readonly #crew: Crew;
  readonly #joining = pLimit(1);
  readonly #runs: Answer[] = [];
  readonly #authors: Author[] = [];
  readonly #reports = new Map<string, string>();
  readonly #joined: BranchAt[] = [];
  readonly #live: LiveBatch;
  /** Those sent to the whole before it was split, which every task gets. */
  readonly #messages: string[];
  #tip: string;

  constructor(project: GitProject, order: PlanOrder, options: PlanSettings) {
    this.#project = project;
    this.#order = order;
    this.#options = options;
    this.#crew = new Crew(order.lineup, false);
    this.#tip = order.base;
    const { turn, tasks } = order;
    const { pipeline } = turn;
    const { signal = pipeline.signal } = options;
    this.#messages = [...turn.messages];
    this.#live = new LiveBatch(project.fleet, { id: turn.record.id, kind: 'plan', tasks, pipeline, signal });
  }

  run(): Promise<PlanResult> {
    return this.#runAll().finally(() => this.#live.close());
  }

  async #runAll(): Promise<PlanResult> {
    const { turn, tasks, base, repository } = this.#order;
    const { workers = DEFAULT_WORKERS, branch, message } = this.#options;
    await turn.onEvent({ type: 'plan', tasks: turn.record.plan ?? [] });
    const places = pLimit(workers);
    const demands = this.#demands();
    const failures = new Map<string, Promise<string | undefined>>();
    for (const task of tasks) {
      const failed = Promise.all(task.dependsOn.map(async (id) => ((await failures.get(id)) ? id : [])));
      const blocker = failed.then((ids) => ids.flat()[0]);
      failures.set(task.id, this.#seeThrough(task, { blocker, places, demand: demands.get(task.id) as Demand }));
    }
    const failure = (await Promise.all(failures.values())).filter(Boolean).join('\n') || undefined;

    const [tree, baseTree] = await Promise.all([treeOf(repository, this.#tip), treeOf(repository, base)]);
    const commit = tree !== baseTree && (await createCommit(repository, { tree, parents: [base], message }));
    const work = commit ? { name: await createBranch(repository, branch, commit), commit } : undefined;
    await dropBranches(repository, this.#joined);
    const text = bullets(
      tasks.flatMap(({ id, title }) => (this.#reports.get(id) ? `${title}: ${this.#reports.get(id)}` : [])),
    );
    return { work, runs: this.#runs, text, failure };
  }

  /** Returns why the task did not finish, if so. `blocker` resolves with a task before it that did not. */
  async #seeThrough(task: PlannedTask, { blocker, places, demand }: Start): Promise<string | undefined> {
    const live = this.#liveTask(task);
    let isBlocked = false;
    const start = async (): Promise<string | undefined> => {
      const cause = await live.unlessCancelled(blocker);
      isBlocked = cause !== undefined;
      if (isBlocked) return `It was not started, since task ${cause} did not finish.`;
      return whenFree(places, () => this.#finish(task, demand), live.cancellation);
    };
    const failure = await start().catch(messageOf);
    const state = !failure ? 'done' : live.signal.aborted ? 'cancelled' : 'failed';
    const listener = this.#listenerFor(task);
    await listener({ type: 'step', stage: 'ended', label: isBlocked ? 'blocked' : state });
    for (const warning of await live.end(state, listener)) this.#order.turn.warn(warning);
    return failure && `Task ${task.id} (${task.title}): ${failure}`;
  }

  /** A plan cannot reword work out from under the floor: if no task is seen to have the prompt's floor, all do. */
  #demands(): Map<string, Demand> {
    const { tasks, floor } = this.#order;
    const demandFor = ({ title, description, files, tier }: PlannedTask, inherited?: Demand['floor']): Demand =>
      demandOf({ tier, reason: 'the plan', floor: inherited ?? assessPrompt(`${title}\n${description}`).floor }, files);
    const isSeen = tasks.some((task) => demandFor(task).floor?.area === floor?.area);
    return new Map(tasks.map((task) => [task.id, demandFor(task, isSeen ? undefined : floor)]));
  }

  /** Returns why it did not, if so. A conflict goes back to a worker once. */
  async #finish(task: PlannedTask, demand: Demand, clash?: Clash): Promise<string | undefined> {
    const { repository } = this.#order;
    const { settings, branch, attempt } = this.#options;
    const live = this.#liveTask(task);
    const { signal } = live;
    signal.throwIfAborted();
    if (clash) live.inbox.reopen();
    const base = this.#tip;
    await this.#listenerFor(task)({ type: 'step', stage: 'preparing', label: `Task ${task.id}: preparing a worktree` });
    const draft = this.#draftOfTask(clash);
    const onSaved = ({ commit, branch, doubt }: SavedWork): void =>
      attempt?.updateDraft(draft, { commit, branch, doubt, worktree: null });
    const names = { branch: `${branch}-part-${task.id}`, message: task.title, owner: attempt?.key };
    const place = { ...names, base, settings, signal, onSaved };
    const { result: last, saved } = await inWorktree(this.#project, place, async (worktree, { everyday }) => {
      attempt?.update({ drafts: [...attempt.record.drafts, Object.assign(draft, { worktree: worktree.dir })] });
      const paths = clash && (await worktree.layOver(base, clash));
      const conflict = paths && describeEarlier({ kind: 'conflict', paths });
      return this.#work(task, demand, {
        dir: worktree.dir,
        env: worktree.env,
        tempDir: worktree.tempDir,
        everyday,
        conflict,
      }).catch(messageOf);
    });
    const kept = saved.branch ? ` Its work is kept on the branch ${saved.branch}.` : '';
    if (live.isCancelled) return `${TASK_CANCELLED}${kept}`;
    if (typeof last === 'string') return `${last}${kept}`;
    if (last.status !== 'ok') return `${last.engine} did not finish (${last.status}): ${last.message}${kept}`;
    if (saved.doubt) return `${saved.doubt}${kept}`;
    this.#reports.set(task.id, last.text);
    const { commit, branch: name } = saved;
    // After a conflict, the other tasks may have done all that this one did.
    if (!commit || !name)
      return clash ? undefined : `${last.engine} changed nothing, and said: ${excerpt(last.text, 500)}`;

    const obstacle = await this.#joining(async () => {
      if (live.isCancelledByNow()) return TASK_CANCELLED;
      const replayed = await replayChange(repository, { base, commit, onto: this.#tip });
      if ('conflicts' in replayed) return replayed.conflicts;
      this.#tip = await createCommit(repository, { ...replayed, parents: [this.#tip], message: `Task ${task.id}\n` });
      return undefined;
    });
    const failure =
      typeof obstacle === 'string'
        ? obstacle
        : obstacle &&
          (clash
            ? `It conflicts with other tasks in ${listPaths(obstacle)}.`
            : await this.#finish(task, demand, { base, commit }).catch(messageOf));
    if (!failure) this.#joined.push({ name, commit });
    return failure && `${failure}${kept}`;
  }

  /**
   * It counts from the plan's base, so it includes the tasks that it was built on. It names no run, since one
   * task's success would make the whole look finished.
   */
  #draftOfTask(clash?: Clash): Draft {
    return newDraft({ base: this.#order.base, authors: this.#authors, revises: clash && 'conflict' });
  }

  async #work(task: PlannedTask, demand: Demand, place: Place): Promise<Answer> {
    const { turn, check } = this.#order;
    const { settings, limitsFor, offerEveryday: offer } = this.#options;
    const { dir, env, tempDir, everyday, conflict } = place;
    const listener = this.#listenerFor(task);
    const onEvent: Listener = (event) => {
      if (event.type === 'run-start' && event.receipt.kind === 'build') {
        this.#authors.push(authorOf(event.receipt));
        this.#options.attempt?.update();
      }
      return listener(event);
    };
    const { signal, inbox } = this.#liveTask(task);
    const attempt = async (picked: Worker): Promise<Answer> => {
      const worker = await route(turn, demand, picked, task.id);
      const { engine } = worker;
      const unrestricted = runsUnrestricted(this.#project, engine, turn.pipeline.mode === 'bypass');
      const needs = {
        engine,
        unrestricted,
        dir,
        check,
        quickCheck: settings.quickVerify,
        allow: settings.allow,
        everyday,
        offer,
      };
      const access = await buildAccess(this.#project, needs);
      const prompt = joinParts([
        this.#describe(task, dir),
        describeMessages(this.#messages),
        conflict,
        standingOrders(turn),
        describeShell(engine, access),
      ]);
      const about = { title: task.title, subject: `${task.title}\n\n${task.description}`, part: task.id };
      return inbox.execute(turn, {
        ...about,
        kind: 'build',
        worker,
        prompt,
        cwd: dir,
        env,
        tempDir,
        access,
        onEvent,
        limits: limitsFor(worker),
        signal,
        onAnswer: (answer) => this.#runs.push(answer),
      });
    };
    return (await this.#crew.work(attempt, { onEvent, signal, usualJob: demand.usualJob })).last;
  }

  #describe({ id, title, description, files }: PlannedTask, dir: string): string {
    const { turn, tasks } = this.#order;
    return joinParts([
      `Work in ${dir} and nowhere else. Leave your changes in the working tree, and do not commit. Nobody can answer a question during this run.`,
      section(
        `Your task: ${title}`,
        description || title,
        files.length > 0 && `It is expected to change: ${listPaths(files, 50)}.`,
      ),
      section('The whole request', 'Do only your task of it.', fenced(turn.prompt)),
      section('What others do', bullets(tasks.filter((other) => other.id !== id).map((other) => other.title))),
      digestOf(turn.earlier),
    ]);
  }

  #listenerFor(task: PlannedTask): Listener {
    return this.#liveTask(task).recording((event) => this.#order.turn.onEvent({ type: 'part', id: task.id, event }));
  }

  #liveTask({ id }: PlannedTask): LiveTask {
    return this.#live.find(id) as LiveTask;
  }
}

interface Start {
  blocker: Promise<string | undefined>;
  places: LimitFunction;
  demand: Demand;
}

interface Place {
  dir: string;
  env: GitProject['env'];
  tempDir: string;
  everyday: readonly string[];
  conflict?: string;
}
