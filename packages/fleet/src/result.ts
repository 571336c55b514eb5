import type { Answer } from '@atris/dispatch';
import type { BuildOutcome, BuildRecord } from '@atris/store';
import { changesBetween, type FileChange } from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import { headline } from './task-spec.ts';

export interface TaskResult extends Omit<BuildRecord, 'outcome' | 'runs'> {
  id: string;
  title: string;
  outcome: BuildOutcome;
  cancelled: boolean;
  changes: FileChange[];
  /** The `text` of each is the engine's own report, which proves nothing. */
  runs: Answer[];
  /** The command that takes a landed change back. */
  undo: string | null;
  elapsedMs: number;
}

export interface BuildResult {
  tasks: TaskResult[];
}

export async function resultOf(
  attempt: Attempt,
  facts: Pick<TaskResult, 'runs' | 'cancelled' | 'elapsedMs'>,
): Promise<TaskResult> {
  const { task, record, project } = attempt;
  const { outcome, commit, base } = record;
  const merged = outcome === 'merged';
  return {
    id: task.id,
    title: headline(task.title),
    ...record,
    ...facts,
    outcome: outcome ?? 'failed',
    changes: commit ? await changesBetween(project.repository, merged ? `${commit}^` : base, commit) : [],
    undo: merged ? `git revert ${commit?.slice(0, 12)}` : null,
  };
}
