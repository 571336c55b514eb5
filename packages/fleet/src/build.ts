import { AtrisError } from '@atris/core';
import { type Limits, Lineup, nextDepth, requireInstalled, type Worker, type WorkerChoice } from '@atris/dispatch';
import type { BuildRecord, Task } from '@atris/store';
import { currentTarget, latestBase, leaseWorktree, type Target, tipOf } from '@atris/workspace';
import { Attempt, type AttemptOptions } from './attempt.ts';
import { buildTask, chooseCheck, settle, type TaskBuild, unproven } from './build-task.ts';
import type { GitProject, Project } from './context.ts';
import { proveAndLand } from './landing.ts';
import { lacksConsent } from './permissions.ts';
import { announceStartingPoint } from './preflight.ts';
import type { BuildResult, TaskResult } from './result.ts';
import { recoverInterrupted } from './save-work.ts';
import { findTask } from './task-ids.ts';
import { addTask, checkNewTask, checkVerify } from './tasks.ts';

export type BuildSubject = { work: string } | { tasks: readonly string[] };

export interface BuildOptions extends WorkerChoice, AttemptOptions {
  verify?: string;
  yolo?: boolean;
  limitsFor(worker: Worker): Limits;
  offerEveryday?: TaskBuild['offerEveryday'];
}

/** Builds new work or recorded tasks, one after another. All that can be refused is, before anything changes. */
export async function build(anyProject: Project, subject: BuildSubject, options: BuildOptions): Promise<BuildResult> {
  const { verify, signal } = options;
  if ('work' in subject) checkNewTask(anyProject, { title: subject.work, verify });
  checkVerify(anyProject, verify);
  nextDepth(anyProject.env);
  const project = await gitProject(anyProject);
  const target = await currentTarget(project.repository);
  const recorded =
    'tasks' in subject ? subject.tasks.map((reference) => requireUnlanded(findTask(project, reference))) : [];
  const refusalOf = ({ engine }: Worker): string | undefined => lacksConsent(project, engine, options.yolo);
  const newLineup = (): Lineup => new Lineup(project, { ...options, usualJob: 'build', writes: true, refusalOf });
  const first = newLineup();
  requireInstalled(await first.lead());
  await announceStartingPoint(project, target, options);
  signal?.throwIfAborted();

  const numbers =
    'work' in subject
      ? [addTask(project, { title: subject.work, verify }).number]
      : recorded.map(({ number }) => number);
  const tasks: TaskResult[] = [];
  for (const number of new Set(numbers)) {
    // Each task starts from what those before it landed.
    const commit = (tasks.length > 0 && (await tipOf(project.repository, target.branch))) || target.commit;
    const task = claim(project, number);
    const attempt = new Attempt(project, task, newRecord({ ...target, commit }));
    const result = await buildTask(attempt, {
      ...options,
      title: 'work' in subject ? subject.work : task.title,
      lineup: tasks.length === 0 ? first : newLineup(),
    });
    tasks.push(result);
    if (result.cancelled) break;
  }
  return { tasks };
}

/** Checks and lands the work that an earlier build left on its branch, with any commits added there since. */
export async function land(
  anyProject: Project,
  reference: string,
  options: AttemptOptions & { verify?: string },
): Promise<BuildResult> {
  checkVerify(anyProject, options.verify);
  const project = await gitProject(anyProject);
  const { repository, store } = project;
  const { id, number, build: record } = requireUnlanded(findTask(project, reference));
  const commit = record?.branch && (await tipOf(repository, record.branch));
  if (!record || !commit)
    throw new AtrisError('usage', `${id} has no work on a branch; \`atris build ${id}\` makes some.`);

  const base = await latestBase(repository, { ...record, commit });
  const attempt = new Attempt(project, claim(project, number), { ...record, base, checks: [] });
  attempt.begin(`Sent to land on ${record.target}.`);
  const result = await settle(attempt, options, [], async () => {
    // A person has merged the branch by hand, so there is nothing left to prove.
    if (base === commit) {
      attempt.update({ commit, branch: record.target });
      return { outcome: 'merged', reason: `${record.branch} was already merged into ${record.target}, unchecked.` };
    }
    const { worktree, release } = leaseWorktree(store, repository, 'check');
    try {
      const check = chooseCheck(attempt, options, await worktree.conventionsAt(base));
      return check
        ? await proveAndLand(attempt, {
            ...options,
            commit,
            check,
            worktree,
            rewrite: true,
            keepBranch: commit !== record.commit,
          })
        : unproven(attempt);
    } finally {
      release();
    }
  });
  return { tasks: [result] };
}

async function gitProject({ repository, ...rest }: Project): Promise<GitProject> {
  if (!repository)
    throw new AtrisError(
      'usage',
      `${rest.cwd} is not in a git repository; run \`git init\` and make a first commit, then build.`,
    );
  const project = { ...rest, repository };
  await recoverInterrupted(project);
  return project;
}

function requireUnlanded(task: Task): Task {
  const { id, status, build: record } = task;
  if (status === 'claimed') throw beingBuilt(id);
  if (record?.outcome !== 'merged') return task;
  throw new AtrisError(
    'usage',
    `${id} has already landed, as ${record.commit?.slice(0, 7)}; add a new task for more work.`,
  );
}

function claim(project: GitProject, number: number): Task {
  const task = project.tasks.claim(number);
  if (!task) throw beingBuilt(`${project.prefix}-${number}`);
  // Another atris may have landed it while this one was busy with an earlier task.
  if (task.build?.outcome === 'merged') project.tasks.release(task);
  return task.build?.outcome === 'merged' ? requireUnlanded(task) : task;
}

function beingBuilt(id: string): AtrisError {
  return new AtrisError('usage', `${id} is being built by another atris; \`atris runs watch\` follows it.`);
}

function newRecord({ branch, commit }: Target): BuildRecord {
  return {
    outcome: null,
    reason: null,
    target: branch,
    base: commit,
    branch: null,
    commit: null,
    worktree: null,
    verify: null,
    partial: [],
    checks: [],
    runs: [],
  };
}
