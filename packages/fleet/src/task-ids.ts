import { basename } from 'node:path';
import { AtrisError } from '@atris/core';
import { didYouMean } from '@atris/core/suggest';
import type { Task } from '@atris/store';
import type { Project } from './context.ts';

export function taskPrefix(projectDir: string): string {
  return plainLetters(basename(projectDir))
    .replace(/[^a-z]/g, '')
    .padEnd(3, 'x')
    .slice(0, 3)
    .toUpperCase();
}

export function plainLetters(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A test that needs no project, to spare most questions the look-up of one. */
export function mayBeTaskId(text: string): boolean {
  return text.trim().length <= 20 && /[\d_–—-]/.test(text);
}

/**
 * Whether someone who typed this probably meant a task id, right or wrong. It errs towards yes:
 * a refusal costs a second try, and a mistyped id sent to an engine costs money.
 */
export function looksLikeTaskId(text: string, prefix: string): boolean {
  const typed = text.trim();
  const idShape = /^(?:#|[a-z]{1,6}[-_:#–—]{0,2})?\d+[a-z]?[.,]?$/i;
  const ownPrefix = new RegExp(`^${prefix}(?:[-_–—]\\S{0,4}|[- ]+\\d+)$`, 'i');
  return mayBeTaskId(typed) && (idShape.test(typed) || ownPrefix.test(typed));
}

/** Reads `APP-7`, `app7` and the like. */
export function findTask(
  { tasks, prefix }: Pick<Project, 'tasks' | 'prefix'>,
  reference: string,
  place = 'this project',
): Task {
  const number = new RegExp(`^${prefix}-?(\\d{1,9})$`, 'i').exec(reference.trim())?.[1];
  const task = number && tasks.get(Number(number));
  if (task) return task;
  const sameNumber = tasks.get(Number(/\d{1,9}/.exec(reference)?.[0] ?? 0));
  const hint = sameNumber
    ? ` Did you mean ${sameNumber.id}?`
    : didYouMean(
        reference,
        tasks.list().map(({ id }) => id),
      );
  throw new AtrisError('usage', `There is no task "${reference}" in ${place}.${hint} \`atris task list\` shows them.`);
}
