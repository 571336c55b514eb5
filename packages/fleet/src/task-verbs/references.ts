import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { AtrisError } from '@atris/core';
import type { Task, TaskStatus } from '@atris/store';
import { findRepository, isWithin } from '@atris/workspace';
import type { Project } from '../context.ts';
import { findTask, taskPrefix } from '../task-ids.ts';

type Link = Task['links'][number];

/** A link with its task as it is now. All three are `null` once that task is gone. */
export interface LiveLink extends Link {
  title: string | null;
  status: TaskStatus | null;
  outcome: string | null;
}

/** The packet's path from the root, which also holds in a worktree. */
export function findPacket({ cwd, root }: Project, typed: string): string {
  const found = typed.trim() && [cwd, root].map((folder) => resolve(folder, typed)).find((path) => existsSync(path));
  if (!found)
    throw new AtrisError('usage', `There is no packet "${typed}"; give its path, such as atris/features/export.`);
  const path = realpathSync(found);
  if (path === root || !isWithin(root, path))
    throw new AtrisError('usage', `The packet "${typed}" is not inside this project; --link names a task elsewhere.`);
  return relative(root, path);
}

/** Reads `<workspace path>#<ID>`. */
export async function findLink({ cwd, env, store }: Project, typed: string): Promise<Link> {
  const [, path, reference] = /^(.+)#([^#]+)$/s.exec(typed) ?? [];
  if (!path || !reference)
    throw new AtrisError('usage', `"${typed}" is not a link; write <workspace path>#<ID>, such as ../api#API-3.`);
  // A shell leaves the tilde alone in quotes, and after `--link=`.
  const folder = path.startsWith('~/') && env.HOME ? join(env.HOME, path.slice(2)) : resolve(cwd, path);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new AtrisError('usage', `There is no workspace ${folder}.`);
  const workspace = (await findRepository(folder, env))?.project ?? realpathSync(folder);
  const other = { tasks: store.tasks(workspace), prefix: taskPrefix(workspace) };
  return { workspace, id: findTask(other, reference, workspace).id };
}

export function followLink({ store }: Project, link: Link): LiveLink {
  const task = store.tasks(link.workspace).get(Number(link.id.split('-')[1]));
  return { ...link, title: task?.title ?? null, status: task?.status ?? null, outcome: task?.build?.outcome ?? null };
}
