import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@atris/core';
import type { BuildRecord, Task } from '@atris/store';
import { pathsBetween, shareCalls, tipOf } from '@atris/workspace';
import { Attempt, CANCELLED, newRecord, type SavedDraft } from './attempt.ts';
import { workSentBack } from './branch-work.ts';
import type { BuildSession } from './build-session.ts';
import { buildTask, type TaskOrder } from './build-task.ts';
import { TASK_CANCELLED } from './control/live-task.ts';
import { isDelivered, resultOf, type TaskResult } from './result.ts';
import { recoverInterrupted } from './save-work.ts';
import { startingPoint } from './starting-point.ts';
import { findTask } from './task-ids.ts';
import { isSatisfied } from './task-verbs/dependencies.ts';

const BUSY_POLL_MS = 250;

/** Builds a plan's tasks, each once those that it comes after are delivered. A failure blocks only its dependants. */
export class Graph {
  readonly #session: BuildSession;
  readonly #results = new Map<string, Promise<TaskResult>>();
  /** Each task as it was when the build began, to tell whether another has built it since. */
  readonly #before: Map<string, Task>;
  readonly #tip: () => Promise<string | undefined>;
  readonly #typedTitle: string | undefined;
  #underWay = 0;

  /** `typedTitle` is that of the one task, where it was typed just now. */
  constructor(session: BuildSession, typedTitle?: string) {
    const { project, target } = session.landing;
    this.#session = session;
    this.#typedTitle = typedTitle;
    session.landing.pipeline.desk.expected = () => this.#underWay;
    this.#before = new Map(session.plan.tasks.map((id) => [id, findTask(project, id)]));
    this.#tip = shareCalls(() => tipOf(project.repository, target));
  }

  async run(): Promise<TaskResult[]> {
    const results = this.#session.plan.tasks.map((id) => this.#resultOf(id));
    await Promise.allSettled(results);
    return Promise.all(results);
  }

  #resultOf(id: string): Promise<TaskResult> {
    const result = this.#results.get(id) ?? this.#seeThrough(this.#before.get(id) as Task);
    this.#results.set(id, result);
    return result;
  }

  async #seeThrough(task: Task): Promise<TaskResult> {
    const { landing, plan } = this.#session;
    const { store, repository } = landing.project;
    const live = this.#session.liveTask(task.id);
    if (plan.cancelled?.includes(task.id)) live.cancel();
    const result = await this.#build(task).catch((error) => {
      if (!live.isCancelled || error !== live.cancellation.reason) throw error;
      plan.cancelled = [...new Set([...(plan.cancelled ?? []), task.id])];
      store.buildPlans(repository.project).begin(plan);
      return this.#unstarted(task, TASK_CANCELLED, { cancelled: true });
    });
    const state = result.delivered ? 'done' : result.cancelled ? 'cancelled' : 'failed';
    const lost = await live.end(state, landing.listenerFor(task.id));
    return { ...result, warnings: [...result.warnings, ...lost] };
  }

  async #build(task: Task): Promise<TaskResult> {
    const { landing, options } = this.#session;
    const earlier = task.after.filter((id) => this.#before.has(id)).map((id) => this.#resultOf(id));
    const needed = await this.#session.liveTask(task.id).unlessCancelled(Promise.all(earlier));
    const blocker = needed.find(({ delivered }) => !delivered);
    if (blocker && !options.signal?.aborted) {
      const cause = blocker.blockedBy ?? blocker.id;
      return this.#unstarted(task, `It was not started, since ${cause} did not land.`, { blockedBy: cause });
    }
    for (;;) {
      // The task runs on, into the queue, after it has given its place to the next.
      const result = await new Promise<TaskResult | undefined>((resolve, reject) => {
        this.#session
          .withWorker(
            task.id,
            () =>
              new Promise<void>((freeWorker) => {
                resolve(this.#start(task, freeWorker).finally(freeWorker));
              }),
          )
          .catch(reject);
      });
      if (result) return result;
      await sleep(BUSY_POLL_MS);
      await recoverInterrupted(landing.project);
    }
  }

  /** `undefined` while another atris is at work on it. */
  async #start(before: Task, freeWorker: () => void): Promise<TaskResult | undefined> {
    const { landing, plan, options } = this.#session;
    const { project, target, mode: land } = landing;
    if (options.signal?.aborted) return this.#unstarted(before, String(CANCELLED.reason), { cancelled: true });
    const start = await this.#startingPoint(before).catch((error: Error) => error);
    if (start instanceof Error) return this.#unstarted(before, messageOf(start), {});
    const live = this.#session.liveTask(before.id);
    live.cancellation.throwIfAborted();
    const task = project.tasks.claim(before.number);
    if (!task) return undefined;

    const last = task.build;
    const isOurs = last?.build === plan.id;
    if (last?.outcome && !last.interrupted && (isOurs || last.build !== before.build?.build || isDelivered(before))) {
      project.tasks.release(task);
      await landing.listenerFor(task.id)({ type: 'step', stage: 'ended', label: last.outcome });
      return resultOf(project, task, {});
    }
    if (task.status === 'done' || (task.claimedBy ?? before.claimedBy) !== before.claimedBy) {
      project.tasks.release(task);
      return this.#unstarted(task, `It was not started, since it is now ${task.status} by hand.`, {});
    }
    // A note from `task revise` must reach a worker, though the stopped build's had finished.
    const isResumed = isOurs && !(task.status === 'open' && task.revisions.length > 0);
    const sentBack = await workSentBack(landing, task, isResumed).catch(() => undefined);
    const record: BuildRecord = {
      ...(last && isResumed ? { ...last, land } : newRecord({ build: plan.id, land, target, base: start })),
      sentBack,
      opensDraft: landing.options.draft || undefined,
    };
    const attempt = new Attempt(project, { ...task, claimedBy: null }, record, landing.listenerFor(task.id));
    attempt.live = live;
    const title = this.#typedTitle ?? task.title;
    attempt.beginTurn(landing.pipeline, title);
    attempt.begin(isResumed ? 'Resumed.' : `Started from ${target} at ${start}.`);
    if (!isResumed && last?.pullRequest && last.outcome !== 'merged')
      await attempt.warn(`Its earlier pull request stays as it is, and is yours to close: ${last.pullRequest}`);
    const earlier = sentBack && (await this.#asEarlierWork(sentBack).catch(() => undefined));
    this.#underWay += 1;
    const order = {
      title,
      earlier,
      authors: earlier && sentBack?.authors,
      freeWorker,
      maySplit: this.#typedTitle !== undefined,
    };
    return buildTask(this.#session, attempt, order).finally(() => {
      this.#underWay -= 1;
    });
  }

  async #startingPoint({ id }: Task): Promise<string> {
    const { landing } = this.#session;
    const { project, target } = landing;
    const task = findTask(project, id);
    const added = task.after.filter((each) => !this.#before.get(id)?.after.includes(each));
    const unmet = added.find((each) => !isSatisfied(findTask(project, each)));
    if (unmet) throw new Error(`It was not started, since it now comes after ${unmet}.`);
    // Only a task that builds on others needs the very latest tip.
    const tip = task.after.length > 0 ? await this.#tip() : (await this.#session.watch.recent()).tip;
    if (!tip) throw new Error(`The branch ${target} no longer exists.`);
    return startingPoint(landing, task, tip);
  }

  async #asEarlierWork({ base, commit }: SavedDraft): Promise<TaskOrder['earlier']> {
    return {
      kind: 'revision',
      base,
      commit,
      paths: await pathsBetween(this.#session.landing.project.repository, base, commit),
    };
  }

  /** Nothing was spent on it, so its record stays as it is. */
  async #unstarted(task: Task, reason: string, facts: Parameters<typeof resultOf>[2]): Promise<TaskResult> {
    const { landing, plan } = this.#session;
    const { project, target, mode: land } = landing;
    const build: BuildRecord = {
      ...newRecord({ build: plan.id, land, target, base: (await this.#tip()) ?? '' }),
      outcome: 'failed',
      reason,
    };
    await landing.listenerFor(task.id)({
      type: 'step',
      stage: 'ended',
      label: facts.blockedBy ? 'blocked' : 'not started',
    });
    return resultOf(project, { ...task, build }, facts);
  }
}
