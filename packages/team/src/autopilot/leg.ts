import { AtrisError } from '@atris/core';
import type { Project, TaskResult } from '@atris/fleet';
import type { Judgement, Task } from '@atris/store';
import type { Crew } from './crew.ts';
import type { Outing } from './outing.ts';
import { type Scouting, scout } from './scout.ts';

export interface LegOrder {
  task: Task;
  mission?: string;
  crew: Crew;
  signal: AbortSignal;
}

/** Plan, do and review, for one task. */
export interface Leg extends Pick<TaskResult, 'title' | 'outcome' | 'reason' | 'branch' | 'commit' | 'evidence'> {
  task: string;
  mission: string | null;
  /** Whether it left work that a person can accept. */
  isProgress: boolean;
  /** `null` for a build that was resumed, which has its packet already. */
  plan: Scouting | null;
  do: { member: string | null; engine: string | null };
  review: { member: string | null; engine: string | null; verdict: Judgement['verdict'] | null };
}

export async function runLeg(outing: Outing, order: LegOrder): Promise<Leg> {
  const { host, budget, options } = outing;
  const { task, crew, signal } = order;
  const resumes = isResumable(host.project, task);
  const plan = resumes ? null : await scout(outing, order);
  // A build with no money would mark the task as failed, though nobody had tried it.
  const exhaustion = await budget.exhaustion();
  if (exhaustion) throw new AtrisError('failed', exhaustion);
  const tasks = [task.id];
  const built = await host.build(resumes ? { resume: true, tasks } : { tasks }, {
    ...crew.building,
    scouting: plan?.packet ?? undefined,
    sharedBudget: budget,
    signal,
    onEvent: options.onEvent,
  });
  const { title, outcome, reason, branch, commit, evidence, delivered, judgement, runs } = built.tasks[0] as TaskResult;
  const verdict = judgement?.verdict ?? null;
  return {
    task: task.id,
    mission: order.mission ?? null,
    ...{ title, outcome, reason, branch, commit, evidence, plan },
    isProgress: delivered || (outcome === 'held' && verdict !== 'rejected' && verdict !== 'unjudged'),
    do: { member: crew.building.member?.name ?? null, engine: runs.at(-1)?.engine ?? null },
    review: { member: crew.reviewer?.name ?? null, engine: judgement?.judge?.engine ?? null, verdict },
  };
}

/** Whether it was cut off in a build of its own. Resuming a larger one would take up a person's other tasks too. */
export function isResumable(project: Project, { id, build }: Task): boolean {
  const plans = project.store.buildPlans(project.key).stopped();
  return Boolean(build?.interrupted) && plans.some(({ tasks }) => tasks.length === 1 && tasks[0] === id);
}
