import {
  type CheckoutState,
  CheckoutWatch,
  type Disturbance,
  examineChange,
  listPaths,
  type Repository,
  readChange,
  tipOf,
} from '@atris/workspace';
import type { Attempt } from './attempt.ts';
import type { BuildSession } from './build-session.ts';
import { TODO_PATH } from './todo-view.ts';

/** atris rewrites the task list itself as a build goes on. */
export function watchCheckout(repository: Repository, branch: string): CheckoutWatch {
  return new CheckoutWatch(repository, branch, [TODO_PATH]);
}

/** Git puts this name in the reflog of any branch that the engine moves, unless the engine takes care to hide. */
export function workerName({ task }: Attempt): string {
  return `atris worker on ${task.id}`;
}

/**
 * Reports what changed outside the worktree while the engine worked. It may as well be the user's doing, so it
 * decides nothing, unless the engine itself committed other tests to the target. Returns that doubt.
 */
export async function reportDisturbances(
  session: BuildSession,
  attempt: Attempt,
  before: CheckoutState,
  saving: Promise<unknown>,
): Promise<string | null> {
  const end = performance.now();
  // By then another task has probably looked, and one look serves all whose engines had ended.
  if (session.landing.working > 1) await saving;
  const { paths, move } = await session.watch.since(before, end);
  if (paths.length > 0)
    await attempt.warn(
      `Your checkout changed while the engine worked: ${listPaths(paths)}. If that was not you, it was the engine; none of it is checked or landed.`,
    );
  return move ? reportMove(attempt, move, session.options.settings.protect) : null;
}

/** After a crash, only the reflog is left to tell. */
export async function reportMoveSince(attempt: Attempt, base: string): Promise<string | null> {
  const { repository } = attempt.project;
  const { target } = attempt.record;
  const move = await new CheckoutWatch(repository, target).moveBetween(base, await tipOf(repository, target));
  return move?.by.includes(workerName(attempt)) ? reportMove(attempt, move, []) : null;
}

async function reportMove(
  attempt: Attempt,
  move: NonNullable<Disturbance['move']>,
  protect: readonly string[],
): Promise<string | null> {
  const { target, verify } = attempt.record;
  const { from, to } = move;
  const isWorkers = move.by.includes(workerName(attempt));
  const way = `from ${from.slice(0, 7)} to ${to?.slice(0, 7) ?? 'nothing'}`;
  await attempt.warn(
    isWorkers
      ? `The engine moved ${target} itself, ${way}, with no check.`
      : `${target} moved ${way} while the engine worked, and not by a landing. If that was not you, it was an engine.`,
  );
  if (!isWorkers || !to || !verify) return null;
  const { repository } = attempt.project;
  const files = await readChange(repository, from, to);
  const { altered } = await examineChange({ repository, base: from, files, check: verify, work: '', protect });
  return altered.length > 0
    ? `The engine committed changes to ${listPaths(altered)} straight to ${target}, so the check no longer judges it.`
    : null;
}
