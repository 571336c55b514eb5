import { AtrisError } from '@atris/core';
import type { DispatchContext } from '@atris/dispatch';
import type { Repository } from '@atris/workspace';
import type { GitProject, Project } from './context.ts';
import { recoverInterrupted } from './save-work.ts';
import { taskPrefix } from './task-ids.ts';

/** Linked worktrees of one repository are one project, with one list of tasks. */
export function openProject(context: DispatchContext, root: string, repository: Repository | undefined): Project {
  const key = repository?.project ?? root;
  const { store } = context;
  return {
    ...context,
    root,
    repository,
    key,
    tasks: store.tasks(key),
    fleet: store.fleetTasks(key),
    preferences: store.preferences(key),
    prefix: taskPrefix(key),
  };
}

/** The project as one that can be built in, with the work of killed builds saved. */
export async function gitProject({ repository, ...rest }: Project): Promise<GitProject> {
  if (!repository)
    throw new AtrisError(
      'usage',
      `${rest.cwd} is not in a git repository; run \`git init\` and make a first commit, then build.`,
    );
  const project = { ...rest, repository };
  await recoverInterrupted(project);
  return project;
}
