import { AtrisError } from '@atris/core';
import type { Task } from '@atris/store';
import type { Project } from '../context.ts';
import { type Acting, requirePerson } from './actor.ts';
import { changeTask, NOT_DONE, requireStatus } from './change.ts';
import { storedText } from './text.ts';

/** Why the plan gate is shut, and the way out. */
export function planRefusal({ id, plan }: Task): string | undefined {
  if (!plan || plan.approvedBy) return undefined;
  return plan.text
    ? `The plan of ${id} is not approved; a person does that with \`atris task approve ${id}\`.`
    : `${id} needs an approved plan first; write one with \`atris task plan ${id} "<text>"\`.`;
}

/** An approval is of one text, so a new text voids it. */
export function writePlan(project: Project, reference: string, plan: string, options: Acting): Task {
  const text = storedText(project, plan, 'plan');
  return changeTask(project, reference, options, (task) => {
    requireStatus(task, NOT_DONE, 'be planned');
    return { plan: { text, approvedBy: null }, note: `Planned: ${text}` };
  });
}

export function approvePlan(project: Project, reference: string, options: Acting): Task {
  requirePerson(project, options.as, 'approve a plan');
  return changeTask(project, reference, options, ({ id, plan }, { name }) => {
    if (!plan?.text)
      throw new AtrisError('usage', `${id} has no plan to approve; \`atris task plan ${id} "<text>"\` writes one.`);
    return { plan: { ...plan, approvedBy: name }, note: 'Approved the plan.' };
  });
}
