import { AtrisError } from '@atris/core';
import { checkPrompt } from '@atris/dispatch';
import type { Task, TaskEvent } from '@atris/store';
import type { Project } from './context.ts';
import { recoverInterrupted } from './save-work.ts';
import { findTask } from './task-ids.ts';
import { isCommand, parseTaskSpec } from './task-spec.ts';
import { renderTodo } from './todo-view.ts';

export interface NewTask {
  title: string;
  verify?: string;
}

export function checkNewTask({ secrets }: Project, { title, verify }: NewTask): void {
  checkPrompt(title);
  const { work, check } = parseTaskSpec(title);
  if (!work)
    throw new AtrisError('usage', 'The task says nothing before its Done: or Check:; begin with the work to do.');
  checkVerify({ secrets }, verify ?? check ?? undefined);
}

export function checkVerify({ secrets }: Pick<Project, 'secrets'>, command: string | undefined): void {
  if (command === undefined) return;
  if (!isCommand(command)) throw new AtrisError('usage', 'The check is empty; give a command, or leave out --verify.');
  if (secrets.mask(command) !== command) {
    throw new AtrisError(
      'usage',
      'The check holds a secret, which atris will not store; write $ITS_VARIABLE in single quotes instead.',
    );
  }
}

export function addTask(project: Project, task: NewTask): Task {
  checkNewTask(project, task);
  const added = project.tasks.add(project.prefix, {
    title: project.secrets.mask(task.title.trim()),
    verify: task.verify ?? null,
  });
  renderTodo(project);
  return added;
}

export async function listTasks(project: Project): Promise<Task[]> {
  await recoverInterrupted(project);
  return project.tasks.list();
}

export async function showTask(project: Project, reference: string): Promise<Task & { events: TaskEvent[] }> {
  await recoverInterrupted(project);
  const task = findTask(project, reference);
  return { ...task, events: project.tasks.events(task) };
}
