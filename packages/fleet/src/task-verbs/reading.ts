import { lstatSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AtrisError } from '@atris/core';
import type { Task, TaskEvent, TaskStatus } from '@atris/store';
import type { Project } from '../context.ts';
import { findTask } from '../task-ids.ts';
import { renderTodo, TODO_PATH } from '../todo-view.ts';
import { waitingFor } from './dependencies.ts';
import { followLink, type LiveLink } from './references.ts';
import { isSameName, splitList } from './text.ts';

export interface TaskFilter {
  status?: TaskStatus;
  /** Also those that are done. */
  all?: boolean;
  /** A task must have each. */
  tags?: readonly string[];
}

export interface ListedTask extends Task {
  /** Those of `after` that have neither landed nor been accepted. */
  waitingFor: string[];
}

export interface TaskDetails extends ListedTask {
  links: LiveLink[];
  events: TaskEvent[];
}

export function listTasks(project: Project, { status, all, tags = [] }: TaskFilter): ListedTask[] {
  const wanted = splitList(tags);
  return project.tasks
    .list()
    .filter((task) => (status ? task.status === status : all || task.status !== 'done'))
    .filter((task) => wanted.every((tag) => task.tags.some((own) => isSameName(own, tag))))
    .map((task) => ({ ...task, waitingFor: waitingFor(project, task) }));
}

export function showTask(project: Project, reference: string): TaskDetails {
  const task = findTask(project, reference);
  const links = task.links.map((link) => followLink(project, link));
  return { ...task, waitingFor: waitingFor(project, task), links, events: project.tasks.events(task) };
}

export function taskEvents(project: Project, reference?: string): TaskEvent[] {
  return project.tasks.events(reference === undefined ? undefined : findTask(project, reference));
}

/** Writes TODO.md, also where there was none, and returns its path. */
export function writeTodo(project: Project): string {
  const path = join(project.root, TODO_PATH);
  const folder = lstatSync(dirname(path), { throwIfNoEntry: false });
  if (folder?.isDirectory() === false || lstatSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new AtrisError(
      'usage',
      `${path} is not a plain file in a plain folder, and atris follows no link; move it away.`,
    );
  mkdirSync(dirname(path), { recursive: true });
  project.tasks.transaction(() => renderTodo(project, { create: true }));
  return path;
}
