import { localTime } from '@atris/core';
import type { ImportResult, ListedTask, Task, TaskDetails, TaskEvent } from '@atris/sdk';
import { describeCheck, describeEvidence, renderFields } from './build-views.ts';
import { plural } from './figures.ts';
import { indent, inert, oneLine, type Paint, table } from './text.ts';

export function renderTasks(tasks: readonly ListedTask[], paint: Paint): string {
  if (tasks.length === 0)
    return 'No tasks to list; --all includes those that are done. Add one: atris task add "<title>"';
  const rows = tasks.map((task) => [task.id, stateOf(task, task.waitingFor), oneLine(task.title, 80)]);
  return table([['TASK', 'STATUS', 'TITLE'], ...rows], paint);
}

export function renderTask(task: TaskDetails, paint: Paint): string {
  const { id, title, verify, build, plan, links, events } = task;
  const check = build?.checks.at(-1);
  const fields = renderFields(
    [
      ['Title', title],
      ['Verify', verify],
      ['Tags', task.tags.join(', ')],
      ['After', task.after.join(', ')],
      ['Packet', task.packet],
      ['Links', links.map(describeLink).join('\n')],
      ['Plan', plan?.text && `${plan.text}\n(${plan.approvedBy ? `approved by ${plan.approvedBy}` : 'not approved'})`],
      ['Revise', task.revisions.join('\n')],
      ['Proof', task.proof && `${task.proof}\n(as stated; atris has not checked it)`],
      ['Base', build && `${build.target} at ${build.base.slice(0, 7)}`],
      ['Work', build?.branch && `${build.branch} at ${build.commit?.slice(0, 7)}`],
      ['PR', build?.pullRequest],
      ['Check', check && describeCheck(check)],
      ['Evidence', build?.evidence && describeEvidence(build.evidence)],
      ['Runs', build?.runs.join('\n')],
      ['History', events.map((event) => `${localTime(event.at)}  ${describeEvent(event)}`).join('\n')],
    ],
    paint,
  );
  return `${paint('bold', `${id}: ${stateOf(task, task.waitingFor)}`)}\n${fields}`;
}

/** A task as a verb has left it. */
export function renderTaskChange(task: Task, paint: Paint): string {
  const { id, title, status, after, plan } = task;
  const lines = [
    `${paint('bold', `${id}: ${stateOf(task)}`)}  ${oneLine(title, 80)}`,
    after.length > 0 && `It comes after ${after.join(', ')}.`,
    plan?.approvedBy && status === 'open' && `Its plan is approved by ${oneLine(plan.approvedBy)}.`,
    status === 'review' && `Only a person can accept it: atris task accept ${id}`,
  ];
  return lines.filter(Boolean).join('\n');
}

export function renderEvents(events: readonly TaskEvent[], paint: Paint): string {
  if (events.length === 0) return 'No events yet.';
  return events
    .map((event) => `${paint('dim', localTime(event.at))}  ${event.task}  ${inert(describeEvent(event))}`)
    .join('\n');
}

export function renderImport({ added, existing, closed, unboxed }: ImportResult, paint: Paint): string {
  const lines = [
    added.length > 0 &&
      renderTasks(
        added.map((task) => ({ ...task, waitingFor: task.after })),
        paint,
      ),
    `Added ${plural(added.length, 'task')}.`,
    existing.length > 0 && `Imported before: ${oneLine(existing.join(', '))}.`,
    closed > 0 && `Skipped ${plural(closed, 'ticked item')}.`,
    unboxed.length > 0 &&
      `Skipped ${plural(unboxed.length, 'bullet')} with no box (line ${oneLine(unboxed.join(', '))}).`,
    added.length + existing.length + closed === 0 && 'No new item was found; one looks like "- [ ] Fix the parser".',
  ];
  return lines.filter(Boolean).join('\n');
}

function stateOf({ status, build, claimedBy, delegatedTo, plan }: Task, waitingFor: readonly string[] = []): string {
  const isPending = status === 'open' || status === 'claimed';
  const remarks = [
    status === 'review' && build?.outcome !== 'failed' && build?.outcome,
    status === 'claimed' && claimedBy && `by ${claimedBy}`,
    status === 'open' && delegatedTo && `for ${delegatedTo}`,
    isPending && waitingFor.length > 0 && `waits for ${oneLine(waitingFor.join(', '), 30)}`,
    isPending && plan && !plan.approvedBy && (plan.text ? 'plan not approved' : 'needs a plan'),
  ].filter(Boolean);
  return remarks.length > 0 ? `${status} (${remarks.join('; ')})` : status;
}

function describeLink({ workspace, id, status, outcome, title }: TaskDetails['links'][number]): string {
  const state = status === 'review' && outcome ? `review (${outcome})` : (status ?? 'gone');
  return `${workspace}#${id}  ${state}  ${oneLine(title ?? '', 60)}`;
}

/** Later lines of a note are indented, so that none can pass for an event of its own. */
function describeEvent({ actor, note }: TaskEvent): string {
  return `${actor ?? 'atris'}: ${indent(note).trimStart()}`;
}
