import { type Listener, messageOf, type PlannedTask } from '@atris/core';
import type { Answer, Limits, Worker } from '@atris/dispatch';
import {
  type AccessNeeds,
  assessPrompt,
  buildAccess,
  bullets,
  type Demand,
  demandOf,
  describeShell,
  digestOf,
  excerpt,
  execute,
  fenced,
  joinParts,
  type PlanOrder,
  type PlanResult,
  route,
  runsUnrestricted,
  section,
  standingOrders,
} from '@atris/pipeline';
import {
  type BranchAt,
  createBranch,
  createCommit,
  dropBranches,
  listPaths,
  replayChange,
  treeOf,
} from '@atris/workspace';
import pLimit from 'p-limit';
import { DEFAULT_WORKERS } from './build-session.ts';
import type { BuildSettings, GitProject } from './context.ts';
import { Crew } from './crew.ts';
import { inWorktree } from './loose-work.ts';
import { describeEarlier } from './prompt-contract.ts';

export interface PlanSettings {
  settings: BuildSettings;
  limitsFor(worker: Worker): Limits;
  offerEveryday?: AccessNeeds['offer'];
  workers?: number;
  /** For the branch and the commit that get the joined work. */
  branch: string;
  message: string;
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
  readonly #reports = new Map<string, string>();
  readonly #joined: BranchAt[] = [];
  #tip: string;

  constructor(project: GitProject, order: PlanOrder, options: PlanSettings) {
    this.#project = project;
    this.#order = order;
    this.#options = options;
    this.#crew = new Crew(order.lineup, false);
    this.#tip = order.base;
  }

  async run(): Promise<PlanResult> {
    const { turn, tasks, base, repository } = this.#order;
    const { workers = DEFAULT_WORKERS, branch, message } = this.#options;
    await turn.onEvent({ type: 'plan', tasks: turn.record.plan ?? [] });
    const places = pLimit(workers);
    const demands = this.#demands();
    const failures = new Map<string, Promise<string | undefined>>();
    for (const task of tasks) {
      const start = async (): Promise<string | undefined> => {
        const blockers = await Promise.all(task.dependsOn.map(async (id) => ((await failures.get(id)) ? id : [])));
        const [blocker] = blockers.flat();
        const failure = blocker
          ? `It was not started, since task ${blocker} did not finish.`
          : await places(() => this.#finish(task, demands.get(task.id) as Demand)).catch(messageOf);
        await this.#listenerFor(task)({
          type: 'step',
          stage: 'ended',
          label: blocker ? 'blocked' : failure ? 'failed' : 'done',
        });
        return failure && `Task ${task.id} (${task.title}): ${failure}`;
      };
      failures.set(task.id, start());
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
    const { turn, repository } = this.#order;
    const { settings, branch } = this.#options;
    const { signal } = turn.pipeline;
    signal?.throwIfAborted();
    const base = this.#tip;
    await this.#listenerFor(task)({ type: 'step', stage: 'preparing', label: `Task ${task.id}: preparing a worktree` });
    const place = { base, branch: `${branch}-part-${task.id}`, message: task.title, settings, signal };
    const { result: last, saved } = await inWorktree(this.#project, place, async (worktree, { everyday }) => {
      const paths = clash && (await worktree.layOver(base, clash));
      const conflict = paths && describeEarlier({ kind: 'conflict', paths });
      return this.#work(task, demand, {
        dir: worktree.dir,
        env: worktree.env,
        tempDir: worktree.tempDir,
        everyday,
        conflict,
      });
    });
    const kept = saved.branch ? ` Its work is kept on the branch ${saved.branch}.` : '';
    if (last.status !== 'ok') return `${last.engine} did not finish (${last.status}): ${last.message}${kept}`;
    if (saved.doubt) return `${saved.doubt}${kept}`;
    this.#reports.set(task.id, last.text);
    const { commit, branch: name } = saved;
    // After a conflict, the other tasks may have done all that this one did.
    if (!commit || !name)
      return clash ? undefined : `${last.engine} changed nothing, and said: ${excerpt(last.text, 500)}`;

    const conflicts = await this.#joining(async () => {
      const replayed = await replayChange(repository, { base, commit, onto: this.#tip });
      if ('conflicts' in replayed) return replayed.conflicts;
      this.#tip = await createCommit(repository, { ...replayed, parents: [this.#tip], message: `Task ${task.id}\n` });
      return undefined;
    });
    const failure =
      conflicts &&
      (clash
        ? `It conflicts with other tasks in ${listPaths(conflicts)}.`
        : await this.#finish(task, demand, { base, commit }));
    if (!failure) this.#joined.push({ name, commit });
    return failure && `${failure}${kept}`;
  }

  async #work(task: PlannedTask, demand: Demand, place: Place): Promise<Answer> {
    const { turn, check } = this.#order;
    const { settings, limitsFor, offerEveryday: offer } = this.#options;
    const { dir, env, tempDir, everyday, conflict } = place;
    const onEvent = this.#listenerFor(task);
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
        conflict,
        standingOrders(turn),
        describeShell(engine, access),
      ]);
      const about = { title: task.title, subject: `${task.title}\n\n${task.description}`, part: task.id };
      const answer = await execute(turn, {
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
      });
      this.#runs.push(answer);
      return answer;
    };
    return (await this.#crew.work(attempt, { onEvent, usualJob: demand.usualJob })).last;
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

  #listenerFor({ id }: PlannedTask): Listener {
    return (event) => this.#order.turn.onEvent({ type: 'part', id, event });
  }
}

interface Place {
  dir: string;
  env: GitProject['env'];
  tempDir: string;
  everyday: readonly string[];
  conflict?: string;
}
