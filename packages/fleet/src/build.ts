import { randomUUID } from 'node:crypto';
import { AtrisError } from '@atris/core';
import { Lineup, nextDepth } from '@atris/dispatch';
import { Pipeline } from '@atris/pipeline';
import type { BuildPlans } from '@atris/store';
import { currentTarget, type Target, tipOf } from '@atris/workspace';
import { type BuildChoices, type BuildOptions, type BuildPlan, BuildSession } from './build-session.ts';
import type { GitProject, Project } from './context.ts';
import { LiveBatch } from './control/live-batch.ts';
import { watchCheckout } from './disturbances.ts';
import { Outbox } from './elsewhere/outbox.ts';
import { Graph } from './graph.ts';
import { announceStartingPoint } from './preflight.ts';
import { gitProject } from './project.ts';
import type { BuildResult } from './result.ts';
import { namedTasks, readyTasks } from './selection.ts';
import { LandingSession } from './session.ts';
import { findTask } from './task-ids.ts';
import { headline } from './task-spec.ts';
import { addTask, checkNewTask, checkVerify } from './tasks.ts';
import { renderTodo } from './todo-view.ts';

const MOST_WORKERS = 64;
const CHOICES = [
  'engine',
  'job',
  'model',
  'effort',
  'wait',
  'verify',
  'yolo',
  'workers',
  'bestOf',
  'land',
  'draft',
  'timeout',
  'stall',
  'pipeline',
  'judgeModel',
  'triageModel',
  'agent',
  'member',
  'reviewer',
  'scouting',
  'budget',
  'budgetMode',
  'coordinator',
  'reviseRounds',
] as const;

export type BuildSubject =
  | { work: string }
  | { tasks: readonly string[] }
  /** Every open task that can start, and those that wait only for these. */
  | { ready: true }
  /** The latest build that was killed or cancelled, or with `tasks` the latest that has one of those. */
  | { resume: true; tasks?: readonly string[] };

/** Builds new work or recorded tasks. All that can be refused is, before anything changes. */
export async function build(anyProject: Project, subject: BuildSubject, given: BuildOptions): Promise<BuildResult> {
  if ('work' in subject) checkNewTask(anyProject, { title: subject.work, verify: given.verify });
  checkChoices(anyProject, given);
  const project = await gitProject(anyProject);
  const plans = project.store.buildPlans<BuildPlan>(project.repository.project);
  const resumed = 'resume' in subject ? stoppedPlan(project, plans, subject.tasks) : undefined;
  const options = { ...given, ...choicesOf(resumed?.choices ?? {}), ...choicesOf(given) };
  const keepsBranches = options.land === 'branch' || options.land === 'pr';
  const chosen =
    'ready' in subject
      ? readyTasks(project, keepsBranches)
      : 'resume' in subject || 'work' in subject
        ? []
        : namedTasks(project, subject.tasks, keepsBranches);
  if (!('work' in subject) && !resumed && chosen.length === 0) return { tasks: [] };

  const target = resumed ? await targetOf(project, resumed) : await currentTarget(project.repository);
  const settings = await options.pipelineSettings(options);
  // A cancelled task leaves its check or its review running, since others may share that. They stop at the end.
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const shared = new Pipeline(project, { ...options, signal, settings, mode: options.yolo ? 'bypass' : 'auto-edit' });
  if (shared.mode === 'readonly')
    throw new AtrisError(
      'usage',
      `The agent ${settings.agent?.name} has no tool that edits, so it cannot build; use \`atris do\`.`,
    );
  const { courier } = options;
  // With a courier, this machine need not have the engine.
  const lineup = courier
    ? new Lineup(project, { ...settings.worker, usualJob: 'build', writes: true })
    : await shared.lineUp();
  const landing = await LandingSession.open(project, target.branch, { ...options, signal, shared });
  const watch = watchCheckout(project.repository, target.branch);
  await announceStartingPoint(project, target, { ...options, watch });
  options.signal?.throwIfAborted();
  const id = resumed?.id ?? randomUUID();
  const outbox = courier && (await Outbox.open(project, courier, id, settings));

  const tasks =
    'work' in subject
      ? [addTask(project, { title: subject.work, verify: options.verify })]
      : (resumed?.tasks.map((id) => findTask(project, id)) ?? chosen);
  const plan = {
    id,
    target: target.branch,
    tasks: tasks.map(({ id }) => id),
    choices: choicesOf(options),
    cancelled: resumed?.cancelled,
  };
  plans.begin(plan);
  const headlines = tasks.map(({ id, title }) => ({ id, title: headline(title) }));
  const live = new LiveBatch(project.fleet, { id: plan.id, kind: 'build', tasks: headlines, pipeline: shared, signal });
  landing.live = live;
  try {
    options.onTasks?.(headlines);
    const session = new BuildSession(landing, plan, options, { lineup, watch, outbox });
    return { tasks: await new Graph(session, 'work' in subject ? subject.work : undefined).run() };
  } finally {
    closing.abort();
    await Promise.all([landing.checker.close(), landing.queue.idle(), shared.close(), live.close(), outbox?.close()]);
    if (options.signal?.aborted) plans.stop(plan);
    else plans.finish(plan);
    renderTodo(project);
  }
}

function checkChoices(project: Project, options: BuildOptions): void {
  options.limits(options);
  checkVerify(project, options.verify);
  nextDepth(project.env);
  for (const [flag, count = 1] of [
    ['--workers', options.workers],
    ['--best-of', options.bestOf],
  ] as const) {
    if (!Number.isInteger(count) || count < 1 || count > MOST_WORKERS)
      throw new AtrisError('usage', `${flag} takes a whole number from 1 to ${MOST_WORKERS}.`);
  }
}

function choicesOf(options: BuildChoices): BuildChoices {
  return Object.fromEntries(CHOICES.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])));
}

function stoppedPlan(
  project: GitProject,
  plans: BuildPlans<BuildPlan>,
  references: readonly string[] = [],
): BuildPlan | undefined {
  const ids = references.map((reference) => findTask(project, reference).id);
  const plan = plans.stopped().find(({ tasks }) => ids.every((id) => tasks.includes(id)));
  if (plan || ids.length === 0) return plan;
  throw new AtrisError('usage', `No interrupted build has ${ids.join(' and ')}; leave out --resume to build afresh.`);
}

async function targetOf({ repository }: GitProject, { target: branch }: BuildPlan): Promise<Target> {
  const commit = await tipOf(repository, branch);
  if (commit) return { branch, commit };
  throw new AtrisError('usage', `That build was to land on ${branch}, which no longer exists; build its tasks afresh.`);
}
