import { AtrisError } from '@atris/core';
import { checkPrompt } from '@atris/dispatch';
import type { Task } from '@atris/store';
import type { Project } from './context.ts';
import { isCommand, parseTaskSpec, plainText } from './task-spec.ts';
import { type Acting, actorOf } from './task-verbs/actor.ts';
import { transact } from './task-verbs/change.ts';
import { findIds } from './task-verbs/dependencies.ts';
import { findPacket } from './task-verbs/references.ts';
import { splitList, storedName } from './task-verbs/text.ts';

export interface NewTask extends Acting {
  title: string;
  verify?: string;
  tags?: readonly string[];
  /** The tasks that it starts from. */
  after?: readonly string[];
  /** The path of its feature packet. */
  packet?: string;
  /** Whether a person must approve a plan before work starts. */
  planReview?: boolean;
  /** Who it is delegated to. */
  to?: string;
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

export function addTask(project: Project, task: NewTask, links: Task['links'] = []): Task {
  return transact(project, () => insertTask(project, task, { links }));
}

/** For a caller that holds the transaction, and renders TODO.md after it. */
export function insertTask(project: Project, task: NewTask, origin: Partial<Pick<Task, 'links' | 'importKey'>>): Task {
  checkNewTask(project, task);
  const { title, verify = null, tags = [], after = [], packet, planReview, to, as } = task;
  const fields = {
    ...origin,
    title: project.secrets.mask(plainText(title).trim()),
    verify,
    tags: [...new Set(splitList(tags).map((tag) => storedName(project, tag, 'tag')))],
    after: findIds(project, after),
    packet: packet === undefined ? null : findPacket(project, packet),
    plan: planReview ? { text: null, approvedBy: null } : null,
    delegatedTo: to === undefined ? null : storedName(project, to, 'name after --to'),
  };
  return project.tasks.add(project.prefix, fields, actorOf(project, as).name);
}
