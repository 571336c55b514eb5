import { findTask, type GitProject, isSatisfied, type Project, readyTasks } from '@atris/fleet';
import type { Mission, Task } from '@atris/store';
import type { Member } from '../member.ts';
import { isDue } from '../missions/cadence.ts';
import { listMissions } from '../missions/missions.ts';
import { missionLease } from '../missions/run.ts';
import { isResumable } from './leg.ts';
import type { Outing } from './outing.ts';

export type Work = { task: Task; owner: Member | undefined } | { mission: Mission };

/**
 * The task that the last run was cut off in, then the open tasks in order, then the missions that are due.
 * What belongs to a human, a parked member or anyone outside the team is left to them.
 */
export function nextWork({ host, options, legs }: Outing, cutOff: string | null): Work | undefined {
  const { project, members } = host;
  const able = members.list().filter(({ isHuman }) => !isHuman);
  const memberNamed = (name: string | null): Member | undefined =>
    able.find((member) => member.name.toLowerCase() === name?.toLowerCase());
  const missions = listMissions(project);
  const taken = new Set([...legs.map(({ task }) => task), ...missions.flatMap(({ tasks }) => tasks)]);

  const ready = readyTasks(project as GitProject, options.land === 'branch' || options.land === 'pr');
  const unbuilt = new Set(ready.map(({ id }) => id));
  const task = [
    ...project.tasks
      .list()
      .filter((each) => each.id === cutOff && each.status === 'failed' && isResumable(project, each)),
    ...ready.filter(({ after }) => !after.some((id) => unbuilt.has(id))),
  ].find(({ id, delegatedTo }) => !taken.has(id) && (!delegatedTo || memberNamed(delegatedTo)));
  if (task) return { task, owner: memberNamed(task.delegatedTo) };

  // The one that has waited longest goes first, so that a stuck mission cannot starve the others.
  const turnOf = ({ id, ticks }: Mission): string =>
    id === cutOff && legs.length === 0 ? '' : (ticks.at(-1)?.at ?? '0');
  const mission = missions
    .toSorted((one, other) => turnOf(one).localeCompare(turnOf(other)))
    .find(
      (each) =>
        canGoOn(project, each) &&
        memberNamed(each.owner) &&
        isDue(each) &&
        !project.store.leases.isHeld(missionLease(host, each)),
    );
  return mission && { mission };
}

/** A blocked mission can, once a person has landed the work that it waited for. */
function canGoOn(project: Project, { status, verify, tasks }: Mission): boolean {
  if (status !== 'blocked') return ['planning', 'running', 'paused'].includes(status);
  const last = tasks.at(-1);
  return verify !== null && last !== undefined && isSatisfied(findTask(project, last));
}
