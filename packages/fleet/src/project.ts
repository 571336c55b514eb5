import type { DispatchContext } from '@atris/dispatch';
import type { Repository } from '@atris/workspace';
import type { Project } from './context.ts';
import { taskPrefix } from './task-ids.ts';

/** Linked worktrees of one repository are one project, with one list of tasks. */
export function openProject(context: DispatchContext, root: string, repository: Repository | undefined): Project {
  const key = repository?.project ?? root;
  const { store } = context;
  return {
    ...context,
    root,
    repository,
    tasks: store.tasks(key),
    preferences: store.preferences(key),
    prefix: taskPrefix(key),
  };
}
