import { AtrisError } from '@atris/core';
import { checkNewTask, type Project, parseTaskSpec, storedText } from '@atris/fleet';
import type { Mission, MissionStatus, Missions } from '@atris/store';
import type { TeamHost } from '../autopilot/outing.ts';
import { cadenceMs } from './cadence.ts';

export interface NewMission {
  objective: string;
  owner: string;
  verify?: string;
  stop?: string;
  runner?: string;
  cadence?: string;
}

export function missionsOf(project: Project): Missions {
  return project.store.missions(project.key);
}

export function isActive({ status }: Mission): boolean {
  return status !== 'stopped' && status !== 'complete';
}

/** The check is fixed now, so that no later change to the settings lowers the bar. */
export function startMission({ project, members, settings }: TeamHost, given: NewMission): Mission {
  const objective = storedText(project, given.objective, 'objective');
  const { work, done, check } = parseTaskSpec(given.objective);
  const verify = given.verify ?? check ?? settings.verify;
  checkNewTask(project, { title: objective, verify });
  if (given.cadence !== undefined) cadenceMs(given.cadence);
  const stop = given.stop ?? done;
  return missionsOf(project).add({
    objective: project.secrets.mask(work),
    owner: members.find(given.owner).name,
    verify: verify ?? null,
    stop: stop === null ? null : storedText(project, stop, 'stop condition'),
    runner: given.runner === undefined ? null : project.catalog.require(given.runner).id,
    cadence: given.cadence ?? null,
    status: 'planning',
    reason: null,
    createdAt: new Date().toISOString(),
    ticks: [],
    tasks: [],
    check: null,
  });
}

/** Reads `M-3`, `m3` and `3`. */
export function findMission(project: Project, reference: string): Mission {
  const number = /^(?:m-?)?(\d{1,9})$/i.exec(reference.trim())?.[1];
  const mission = number && missionsOf(project).get(Number(number));
  if (mission) return mission;
  throw new AtrisError(
    'usage',
    `There is no mission "${reference.slice(0, 60)}" in this project; \`atris mission status\` shows them.`,
  );
}

export function findActiveMission(project: Project, reference: string): Mission {
  return requireActive(findMission(project, reference));
}

export function requireActive(mission: Mission): Mission {
  if (isActive(mission)) return mission;
  throw new AtrisError('usage', `${mission.id} is ${mission.status}; for more work, start another mission.`);
}

export function listMissions(project: Project, status?: MissionStatus | 'active'): Mission[] {
  return missionsOf(project)
    .list()
    .filter((mission) => !status || (status === 'active' ? isActive(mission) : mission.status === status));
}

/** Its oldest with work left, or else its oldest that waits for someone. */
export function currentMission(project: Project, owner: string): Mission {
  const own = listMissions(project, 'active').filter((mission) => mission.owner === owner);
  const current = own.find(({ status }) => status !== 'ready' && status !== 'blocked') ?? own[0];
  if (current) return current;
  throw new AtrisError(
    'usage',
    `${owner} has no mission; give it work in quotes, or run \`atris mission start "<objective>" --owner ${owner}\`.`,
  );
}

/** A run that is at work on it sees this, and cancels its build. */
export function stopMission(project: Project, reference: string, why?: string): Mission {
  const reason = why === undefined ? null : storedText(project, why, 'reason');
  return missionsOf(project).update(findMission(project, reference), (now) => {
    if (now.status === 'stopped') return {};
    requireActive(now);
    return { status: 'stopped', reason };
  });
}

/** Leaves one that has ended meanwhile as it is. */
export function amendMission(project: Project, mission: Mission, change: (now: Mission) => Partial<Mission>): Mission {
  return missionsOf(project).update(mission, (now) => (isActive(now) ? change(now) : {}));
}
