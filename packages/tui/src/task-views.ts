import { localTime } from '@atris/core';
import type { Task, TaskEvent } from '@atris/sdk';
import { describeCheck, renderFields } from './build-views.ts';
import { oneLine, type Paint, table } from './text.ts';

function stateOf({ status, build }: Task): string {
  return status === 'review' && build?.outcome ? `review (${build.outcome})` : status;
}

export function renderTasks(tasks: readonly Task[], paint: Paint): string {
  if (tasks.length === 0) return 'No tasks yet. Add one: atris task add "<title>"';
  return table(
    [['TASK', 'STATUS', 'TITLE'], ...tasks.map((task) => [task.id, stateOf(task), oneLine(task.title, 80)])],
    paint,
  );
}

export function renderTask(task: Task & { events: TaskEvent[] }, paint: Paint): string {
  const { id, title, verify, build, events } = task;
  const check = build?.checks.at(-1);
  const fields = renderFields(
    [
      ['Title', title],
      ['Verify', verify],
      ['Base', build && `${build.target} at ${build.base.slice(0, 7)}`],
      ['Work', build?.branch ? `${build.branch} at ${build.commit?.slice(0, 7)}` : build?.worktree],
      ['Check', check && describeCheck(check)],
      ['Runs', build?.runs.join('\n')],
      ['History', events.map(({ at, note }) => `${localTime(at)}  ${note}`).join('\n')],
    ],
    paint,
  );
  return `${paint('bold', `${id}: ${stateOf(task)}`)}\n${fields}`;
}
