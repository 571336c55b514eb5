import { leaseWorktree } from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import type { BuildSettings } from './context.ts';
import { parseTaskSpec } from './task-spec.ts';
import { checkVerify } from './tasks.ts';

interface CheckChoice {
  verify?: string;
  settings: BuildSettings;
}

/** `--verify`, else the task's own, else that of the settings, else the project's evident test command. */
export function chooseCheck(attempt: Attempt, options: CheckChoice, evident: string | undefined): string | undefined {
  const { task, record, project } = attempt;
  const own = record.verify ?? task.verify ?? parseTaskSpec(task.title).check;
  const check = options.verify ?? own ?? options.settings.verify ?? evident;
  checkVerify(project, check);
  attempt.update({ verify: check ?? null });
  return check;
}

/** The same where no worktree is at hand, which is leased only if it is needed. */
export async function chooseCheckAt(attempt: Attempt, options: CheckChoice, base: string): Promise<string | undefined> {
  const known = chooseCheck(attempt, options, undefined);
  if (known) return known;
  const { worktree, release } = leaseWorktree(attempt.project.store, attempt.project.repository, 'check');
  return chooseCheck(attempt, options, (await worktree.conventionsAt(base).finally(release)).test);
}
