import type { Answer } from '@atris/dispatch';
import type { TurnReport } from '@atris/pipeline';
import type { BuildOutcome, BuildRecord, Task } from '@atris/store';
import { type ChangedFile, readChange } from '@atris/workspace';
import type { GitProject } from './context.ts';
import { headline } from './task-spec.ts';

/** The fields of its turn are absent for a task that this command did not work on. */
export interface TaskResult
  extends Omit<BuildRecord, 'outcome' | 'runs' | 'drafts' | 'build' | 'sentBack' | 'opensDraft'>,
    Partial<Pick<TurnReport, 'stages' | 'tier' | 'floor' | 'spending'>> {
  id: string;
  title: string;
  outcome: BuildOutcome;
  /** Whether it got as far as the build was asked to take it. */
  delivered: boolean;
  cancelled: boolean;
  /** The task that kept it from starting. */
  blockedBy: string | null;
  changes: Pick<ChangedFile, 'path' | 'added' | 'removed'>[];
  /** A work folder that holds the only copy of some work. */
  worktree: string | null;
  /** The branches of the drafts that were not chosen. */
  alternatives: string[];
  /** The `text` of each is the engine's own report, which proves nothing. */
  runs: Answer[];
  /** The command that takes a landed change back. */
  undo: string | null;
  elapsedMs: number;
}

export interface BuildResult {
  tasks: TaskResult[];
}

type Facts = Partial<Pick<TaskResult, 'runs' | 'cancelled' | 'blockedBy' | 'elapsedMs'>> & {
  files?: readonly ChangedFile[];
};

export async function resultOf(
  { repository }: GitProject,
  task: Task,
  { files, ...facts }: Facts,
): Promise<TaskResult> {
  const { drafts, build, sentBack, opensDraft, ...record } = task.build as BuildRecord;
  const { outcome, commit, base, land } = record;
  const isOnTarget = land !== 'pr' && (outcome === 'merged' || outcome === 'pushed');
  const changed = files ?? (commit ? await readChange(repository, isOnTarget ? `${commit}^` : base, commit) : []);
  return {
    id: task.id,
    title: headline(task.title),
    ...record,
    ...{ runs: [], cancelled: false, blockedBy: null, elapsedMs: 0, ...facts },
    outcome: outcome ?? 'failed',
    delivered: isDelivered(task),
    changes: changed.map(({ path, added, removed }) => ({ path, added, removed })),
    worktree: drafts.find((draft) => draft.worktree)?.worktree ?? null,
    alternatives: drafts.flatMap(({ branch, isChosen }) => (branch && !isChosen ? branch : [])),
    undo: isOnTarget ? `git revert ${commit?.slice(0, 12)}` : null,
  };
}

/** Landed, in a pull request, or proven on the branch where it was asked to stay. */
export function isDelivered({ build, status }: Task): boolean {
  if (!build?.outcome || build.outcome === 'failed' || status === 'open') return false;
  return build.outcome !== 'held' || (build.land === 'branch' && build.evidence !== null);
}
