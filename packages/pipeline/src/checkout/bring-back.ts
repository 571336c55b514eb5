import type { PlannedTask } from '@atris/core';
import { dropBranches, editCheckout, listPaths, pathsBetween, type Repository, readPatch } from '@atris/workspace';
import { bullets } from '../prompt-parts.ts';
import type { Turn } from '../turn.ts';
import type { Gauge } from './measure.ts';
import type { CheckoutTurnOptions, PlanResult } from './options.ts';

/** The workers of a plan ask about nothing, so in `ask` mode the plan itself is asked about. */
export async function approvePlan(
  turn: Turn,
  tasks: readonly PlannedTask[],
  { approve }: Pick<CheckoutTurnOptions, 'approve'>,
): Promise<boolean> {
  const title = `Run these tasks in worktrees, where the workers edit and run what they are allowed to, unasked?\n${bullets(tasks.map((task) => task.title))}`;
  if (await approve?.({ engine: 'atris', actions: [], title })) return true;
  turn.record.plan = null;
  await turn.notice('The plan is set aside, so this is one task.');
  return false;
}

/** Puts a plan's work in the checkout as uncommitted edits. If it cannot, it says why, and where the work is. */
export async function bringBack(
  turn: Turn,
  { work, runs }: PlanResult,
  {
    repository,
    base,
    gauge,
    approve,
  }: { repository: Repository; base: string; gauge: Gauge } & Pick<CheckoutTurnOptions, 'approve'>,
): Promise<string | undefined> {
  if (!work) return undefined;
  const kept = `The work is kept on the branch ${work.name}.`;
  if (turn.pipeline.signal?.aborted) return kept;
  if (turn.pipeline.mode === 'ask') {
    const [paths, patch] = await Promise.all([
      pathsBetween(repository, base, work.commit),
      readPatch(repository, base, work.commit),
    ]);
    const actions = paths.map((path) => ({ kind: 'write', path }) as const);
    const engine = [...new Set(runs.map((run) => run.engine))].join(', ');
    if (!(await approve?.({ engine, actions, title: "Apply the tasks' work to your checkout?", patch })))
      return `The edits were not approved. ${kept}`;
  }
  // The workers were elsewhere, so whatever has changed here meanwhile is the user's own.
  const now = await gauge.start();
  const { obstacles } = await editCheckout(repository, { from: base, to: work.commit, now });
  if (obstacles.length > 0)
    return `You have changed ${listPaths(obstacles)} meanwhile, so nothing was applied. ${kept}`;
  await dropBranches(repository, [work]);
  return undefined;
}
