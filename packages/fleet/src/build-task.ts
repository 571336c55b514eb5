import { isAtrisError, messageOf } from '@atris/core';
import type { Answer, Limits, Lineup, Worker } from '@atris/dispatch';
import { type Conventions, leaseWorktree, type ShellResult, type Worktree } from '@atris/workspace';
import { type Attempt, type AttemptOptions, type Ending, failed, held } from './attempt.ts';
import { proveAndLand } from './landing.ts';
import type { AccessNeeds } from './permissions.ts';
import { resultOf, type TaskResult } from './result.ts';
import { runWorkers } from './run-workers.ts';
import { saveWork } from './save-work.ts';
import { parseTaskSpec } from './task-spec.ts';
import { checkVerify } from './tasks.ts';
import { renderTodo } from './todo-view.ts';

export interface TaskBuild extends AttemptOptions {
  /** The task's title as typed. The stored one has its secrets masked. */
  title: string;
  lineup: Lineup;
  yolo?: boolean;
  verify?: string;
  limitsFor(worker: Worker): Limits;
  offerEveryday?: AccessNeeds['offer'];
}

/** Takes one claimed task through worktree, engine, check and landing. */
export function buildTask(attempt: Attempt, build: TaskBuild): Promise<TaskResult> {
  const runs: Answer[] = [];
  attempt.begin(`Started from ${attempt.record.target} at ${attempt.record.base}.`);
  renderTodo(attempt.project);
  return settle(attempt, build, runs, async () => {
    const { store, repository } = attempt.project;
    const work = leaseWorktree(store, repository, 'work');
    const proof = leaseWorktree(store, repository, 'check');
    try {
      return await workThenProve(attempt, build, { work: work.worktree, proof: proof.worktree }, runs);
    } finally {
      work.release();
      proof.release();
    }
  });
}

/** Ends the attempt however `work` ends, so that no task stays claimed and the user learns where the work is. */
export async function settle(
  attempt: Attempt,
  { signal }: AttemptOptions,
  runs: Answer[],
  work: () => Promise<Ending>,
): Promise<TaskResult> {
  const start = performance.now();
  const ending = await work().catch((error): Ending => {
    if (attempt.record.outcome === 'merged') return { outcome: 'merged', reason: null };
    if (signal?.aborted) return failed('The build was cancelled.');
    // In a list of tasks, the workers may all be gone by the time that a later one starts.
    if (!isAtrisError(error) || error.code === 'failed' || error.code === 'no-engine') return failed(messageOf(error));
    attempt.end(failed(error.message));
    throw error;
  });
  attempt.end(ending);
  recordOutcome(attempt, runs.at(-1));
  const cancelled =
    ending.outcome === 'failed' && (Boolean(signal?.aborted) || runs.some(({ status }) => status === 'cancelled'));
  return resultOf(attempt, { runs, cancelled, elapsedMs: Math.round(performance.now() - start) });
}

/** `--verify`, else the task's own, else that of the settings, else the project's evident test command. */
export function chooseCheck(
  attempt: Attempt,
  options: AttemptOptions & { verify?: string },
  conventions: Conventions,
): string | undefined {
  const { task, record, project } = attempt;
  const own = record.verify ?? task.verify ?? parseTaskSpec(task.title).check;
  const check = options.verify ?? own ?? options.settings.verify ?? conventions.test;
  checkVerify(project, check);
  attempt.update({ verify: check ?? null });
  return check;
}

export function unproven({ task }: Attempt): Ending {
  return held(
    `No check was found, so nothing is proven. Run \`atris land ${task.id} --verify CMD\`; \`true\` will do if you have read the change.`,
  );
}

export function setupFailure({ command, output, log }: ShellResult): Ending {
  const lastLines = output.trim().split('\n').slice(-10).join('\n');
  return failed(
    `The setup \`${command}\` did not succeed, so nothing was spent. Correct it, or set "setup" in atris/settings.json. From ${log}:\n${lastLines}`,
  );
}

async function workThenProve(
  attempt: Attempt,
  build: TaskBuild,
  { work, proof }: Record<'work' | 'proof', Worktree>,
  runs: Answer[],
): Promise<Ending> {
  const { base, target } = attempt.record;
  await build.onEvent?.({
    type: 'step',
    label: `${attempt.task.id}: preparing a worktree from ${target} at ${base.slice(0, 7)}`,
  });
  const { conventions, failedSetup } = await work.prepare(base, attempt.prepareOptions(build));
  build.signal?.throwIfAborted();
  if (failedSetup) return setupFailure(failedSetup);

  // Chosen before the engine starts, so that the engine has no say in it.
  const check = chooseCheck(attempt, build, conventions);
  if (!check)
    await build.onEvent?.({
      type: 'notice',
      message: 'No check was found, so the change will be held for you to review. Name one with --verify.',
    });

  // The check's folder gets its dependencies while the engine works. A failure shows again when it is needed.
  const stopWarming = new AbortController();
  const warmOptions = attempt.prepareOptions({ settings: build.settings, signal: stopWarming.signal });
  const warming = check ? proof.prepare(base, warmOptions).catch(() => {}) : undefined;
  build.signal?.addEventListener('abort', () => stopWarming.abort(), { signal: stopWarming.signal });
  try {
    const needs = { check, everyday: conventions.everyday };
    const { last: run, nobodyLeft } = await runWorkers(attempt, build, work, needs, runs).catch(async (error) => {
      if (work.hasUnsavedWork) await saveWork(attempt, work);
      throw error;
    });
    const { elsewhere } = await saveWork(attempt, work);
    const { commit } = attempt.record;
    const also = elsewhere ? ` ${elsewhere}` : '';
    if (run.status !== 'ok')
      return failed(
        `${run.engine} did not finish (${run.status}): ${run.message}${also}${nobodyLeft ? `\n${nobodyLeft}` : ''}`,
      );
    if (!commit) return failed(`${run.engine} changed nothing.${also}`);
    if (elsewhere)
      return held(`${elsewhere} If the change is whole without that, run \`atris land ${attempt.task.id}\`.`);
    if (!check) return unproven(attempt);
    await warming;
    return await proveAndLand(attempt, { ...build, commit, check, worktree: proof });
  } finally {
    stopWarming.abort();
    await warming;
  }
}

/** The check, not the worker's word, goes on the worker's record. Work that is held unproven counts for nothing. */
function recordOutcome({ project, record }: Attempt, run: Answer | undefined): void {
  const status = record.commit ? record.checks.at(-1)?.status : 'failed';
  if (run?.status !== 'ok' || !status || status === 'cancelled' || status === 'unstartable') return;
  run.outcome = status === 'passed' ? 'landed' : 'failed';
  project.store.runs.amend(run.id, { outcome: run.outcome });
}
