import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import type { Project } from '../context.ts';
import { findTask } from '../task-ids.ts';
import type { Acting } from './actor.ts';
import { changeTask } from './change.ts';
import { hasLanded } from './outcomes.ts';
import { splitList } from './text.ts';

/** Whether the tasks that come after this one may start. */
export function isSatisfied(task: Task): boolean {
  return task.status === 'done' || (task.status === 'review' && hasLanded(task));
}

/** The ids of the tasks that it still waits for. */
export function waitingFor(project: Project, { after }: Task): string[] {
  return after.filter((id) => !isSatisfied(findTask(project, id)));
}

export function findIds(project: Project, references: readonly string[]): string[] {
  return [...new Set(splitList(references).map((reference) => findTask(project, reference).id))];
}

export function setDependencies(
  project: Project,
  reference: string,
  others: readonly string[],
  options: Acting & { remove?: boolean },
): Task {
  return changeTask(project, reference, options, ({ id, after }) => {
    const ids = findIds(project, others);
    if (ids.length === 0) throw new AtrisError('usage', `Name the tasks that ${id} comes after.`);
    if (options.remove) {
      const stranger = ids.find((other) => !after.includes(other));
      if (stranger) throw new AtrisError('usage', `${id} does not come after ${stranger}; nothing was changed.`);
      return { after: after.filter((other) => !ids.includes(other)), note: `No longer after ${ids.join(', ')}.` };
    }
    return { after: withDependencies(project, id, ids), note: `Comes after ${ids.join(', ')}.` };
  });
}

/** What the task's `after` becomes with `added`. Refuses a cycle. */
export function withDependencies({ tasks }: Project, id: string, added: readonly string[]): string[] {
  const graph = new Map(tasks.list().map((task) => [task.id, task.after]));
  const cycle = findCycle(graph, id, added);
  if (cycle) throw new AtrisError('usage', `That would make a cycle: ${cycle.join(' after ')}. Nothing was changed.`);
  return [...new Set([...(graph.get(id) ?? []), ...added])];
}

/** The shortest way from `id` back to itself, were it to come after `added`. */
function findCycle(
  graph: ReadonlyMap<string, readonly string[]>,
  id: string,
  added: readonly string[],
): string[] | undefined {
  const reachedFrom = new Map(added.map((other) => [other, id]));
  // A map's iterator also visits what is set meanwhile, which makes this a breadth-first search.
  for (const current of reachedFrom.keys()) {
    for (const next of graph.get(current) ?? []) if (!reachedFrom.has(next)) reachedFrom.set(next, current);
  }
  if (!reachedFrom.has(id)) return undefined;
  const way: string[] = [];
  for (let step = reachedFrom.get(id); step && step !== id; step = reachedFrom.get(step)) way.push(step);
  return [id, ...way.reverse(), id];
}
