import { isAtrisError, messageOf } from '@atris/core';
import type { Answer } from '@atris/dispatch';
import type { Draft } from '@atris/store';
import { pathsBetween } from '@atris/workspace';
import { type Attempt, CANCELLED, type Ending, failed } from './attempt.ts';
import { bestOf } from './best-of.ts';
import { followBranches } from './branch-work.ts';
import type { BuildSession } from './build-session.ts';
import { TASK_CANCELLED } from './control/live-task.ts';
import { publish, type Submission } from './delivery.ts';
import { type Drafted, type DraftOrder, writeDraft } from './drafting.ts';
import { awaitPlanReview } from './plan-gate.ts';
import { draftByPlan } from './planned-draft.ts';
import { resultOf, type TaskResult } from './result.ts';
import { deliverOrRevise } from './revision.ts';
import type { Watchers } from './session.ts';
import { unproven } from './verdicts.ts';

export interface TaskOrder extends Pick<DraftOrder, 'title' | 'earlier' | 'authors'> {
  /** Gives back the worker's place that the task was started in. */
  freeWorker(): void;
  /** Set for work that was typed just now. A recorded task is part of a plan already. */
  maySplit: boolean;
}

/** Takes one claimed task through worktree, engine, proof and landing. Finished drafts on its record are not redone. */
export function buildTask(session: BuildSession, attempt: Attempt, order: TaskOrder): Promise<TaskResult> {
  const runs: Answer[] = [];
  const chosen: { submission?: Submission } = {};
  const work = async (): Promise<Ending> => {
    const { landing } = session;
    const { task, record } = attempt;
    if (task.plan && !task.plan.approvedBy) return awaitPlanReview(session, attempt, runs);
    if (landing.mode === 'pr' && record.evidence) return publish(landing, attempt);

    await followBranches(landing, attempt);
    const drafted = await draftAll(session, attempt, order, runs);
    const submissions = drafted.flatMap((each) => ('submission' in each ? each.submission : []));
    if (!submissions[0]) {
      const [kept] = drafted.toSorted((a, b) => Number(!a.draft.commit) - Number(!b.draft.commit));
      if (kept?.draft.commit) attempt.choose(kept.draft);
      return (kept as Drafted & { ending: Ending }).ending;
    }
    const best = submissions.length > 1 ? await bestOf(landing, attempt, submissions) : submissions[0];
    return deliverOrRevise(session, attempt, best, { title: order.title, runs, chosen });
  };
  return settle(
    attempt,
    { ...session.options, runs, isOnlyTask: session.plan.tasks.length === 1, files: () => chosen.submission?.files },
    () => work().finally(order.freeWorker),
  );
}

export interface Settling extends Watchers {
  runs: Answer[];
  files?(): Submission['files'];
  /** Then wrong settings are the command's own error, and not one result among others. */
  isOnlyTask: boolean;
}

/** Ends the attempt however `work` ends, so that no task stays claimed and the user learns where the work is. */
export async function settle(
  attempt: Attempt,
  { signal, runs, files, isOnlyTask }: Settling,
  work: () => Promise<Ending>,
): Promise<TaskResult> {
  const start = performance.now();
  const { record } = attempt;
  let refusal: unknown;
  const reached = await work().catch((error): Ending => {
    const saved = record.drafts.findLast(({ commit }) => commit);
    if (record.outcome) return { outcome: record.outcome, reason: null };
    if (saved && !record.commit) attempt.choose(saved);
    if (signal?.aborted) return CANCELLED;
    if (isAtrisError(error) && (error.code === 'usage' || error.code === 'settings')) refusal = error;
    return failed(messageOf(error));
  });
  // Unlike an interrupted task, it is not taken up by `--resume`.
  const isStopped =
    Boolean(attempt.live?.isCancelled) &&
    (reached.outcome === 'failed' || (reached.outcome === 'held' && !record.evidence));
  const ending = isStopped ? failed(TASK_CANCELLED) : reached;
  attempt.end(ending);
  if (!isStopped) recordOutcome(attempt, runs);
  const cancelled =
    ending.outcome === 'failed' &&
    (isStopped || Boolean(signal?.aborted) || runs.some(({ status }) => status === 'cancelled'));
  const elapsedMs = Math.round(performance.now() - start);
  const result = await resultOf(attempt.project, attempt.task, { runs, cancelled, elapsedMs, files: files?.() });
  const { turn } = attempt;
  const { checks, changes, delivered, reason } = result;
  Object.assign(turn.record, { checks, changes, text: runs.at(-1)?.text ?? '' });
  const { stages, tier, floor, spending } = await turn.end(
    delivered ? 'ok' : cancelled ? 'cancelled' : 'failed',
    delivered ? null : reason,
  );
  await attempt.step('ended', isStopped ? 'cancelled' : result.outcome);
  if (refusal && isOnlyTask) throw refusal;
  return { ...result, stages, tier, floor, spending };
}

/** The first draft starts in the task's own place. Those of `--best-of` each wait for one. */
async function draftAll(session: BuildSession, attempt: Attempt, order: TaskOrder, runs: Answer[]): Promise<Drafted[]> {
  const { record } = attempt;
  const { bestOf: wanted = 1 } = session.options;
  record.verify = session.options.verify ?? record.verify;
  const planned = order.maySplit && !session.outbox && wanted === 1 && (await draftByPlan(session, attempt, { runs }));
  if (planned) return [planned];
  const revision = record.drafts.findLast((draft) => draft.revises && draft.isFinished && draft.commit);
  const earlier = revision ? [revision] : record.drafts.filter(({ revises }) => !revises);
  const finished = earlier.filter((draft) => draft.isFinished).map((draft) => takeUp(attempt, draft));
  const unfinished = earlier.filter((draft) => draft.commit && !draft.isFinished).reverse();

  const write = async (seat: number): Promise<Drafted> => {
    const { base, commit, authors } = unfinished[seat] ?? {};
    const paths = base && commit ? await pathsBetween(attempt.project.repository, base, commit) : [];
    return writeDraft(session, attempt, {
      ...order,
      runs,
      authors: authors ?? order.authors,
      base: record.base,
      earlier: base && commit ? { kind: 'interrupted', base, commit, paths } : order.earlier,
      prefer: wanted > 1 ? (team) => team[(finished.length + seat) % team.length] : undefined,
    });
  };
  const seats = Array.from({ length: revision ? 0 : wanted - finished.length }, (_, seat) =>
    seat === 0 ? write(seat).finally(order.freeWorker) : session.withWorker(attempt.task.id, () => write(seat)),
  );
  if (seats.length === 0) order.freeWorker();
  // Every worker must have ended and saved before an error ends the task.
  await Promise.allSettled(seats);
  return [...finished, ...(await Promise.all(seats))];
}

/** A draft that was finished before the build was interrupted. */
function takeUp(attempt: Attempt, draft: Draft): Drafted {
  const { commit, branch } = draft;
  const run = attempt.project.store.runs.get(String(draft.run));
  const check = attempt.record.verify;
  if (!commit || !branch) return { draft, ending: failed(`${run?.engine ?? 'The engine'} changed nothing.`) };
  if (!check) return { draft, ending: unproven(attempt) };
  const since = Date.parse(run?.startedAt ?? attempt.task.createdAt);
  return {
    draft,
    submission: { draft: Object.assign(draft, { commit, branch }), check, since, workDir: run?.cwd ?? null },
  };
}

/** The check and the judge, not the worker's word, go on the worker's record. Work that is held unproven counts for nothing. */
function recordOutcome({ project, record }: Attempt, runs: readonly Answer[]): void {
  const run = runs.find(({ id }) => id === record.drafts.find(({ isChosen }) => isChosen)?.run) ?? runs.at(-1);
  const status = record.commit ? record.checks.at(-1)?.status : 'failed';
  if (run?.status !== 'ok' || run.kind !== 'build' || !status || status === 'cancelled') return;
  if (status === 'unstartable' && record.outcome === 'held') return;
  run.outcome = status === 'passed' && record.judgement?.verdict !== 'rejected' ? 'landed' : 'failed';
  project.store.runs.amend(run.id, { outcome: run.outcome });
}
