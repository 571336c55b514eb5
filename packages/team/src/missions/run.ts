import { AtrisError } from '@atris/core';
import { addTask, findTask, isSatisfied } from '@atris/fleet';
import { excerpt, fenced, joinParts } from '@atris/pipeline';
import type { Mission, Task } from '@atris/store';
import { type Leg, runLeg } from '../autopilot/leg.ts';
import { type Ending, Outing, type Outlay, type RunOptions, type TeamHost } from '../autopilot/outing.ts';
import { amendMission, findActiveMission, findMission, isActive } from './missions.ts';
import { completeMission, tickMission } from './proof.ts';

const DEFAULT_TICKS = 4;

export interface MissionRunOptions extends RunOptions {
  maxTicks?: number;
  /** In seconds. */
  maxWall?: number;
  completeOnPass?: boolean;
}

export interface MissionRun extends Outlay {
  mission: Mission;
  ending: Ending;
  legs: Leg[];
}

/** Works on a mission until its check passes, it needs a person, or a bound is met. */
export async function runMission(host: TeamHost, reference: string, options: MissionRunOptions): Promise<MissionRun> {
  const { project } = host;
  const { id } = findActiveMission(project, reference);
  const outing = await Outing.open(host, options, {
    legs: options.maxTicks ?? DEFAULT_TICKS,
    seconds: options.maxWall,
  });
  let steps = 0;
  const ending = await outing.repeat(() => {
    const mission = findMission(project, id);
    if (!isActive(mission) || (steps > 0 && mission.status !== 'running')) return undefined;
    return () => {
      steps += 1;
      return advanceMission(outing, mission);
    };
  });
  let mission = findMission(project, id);
  if (mission.status === 'ready' && options.completeOnPass && ending === 'finished')
    mission = await completeMission(host, id, { signal: options.signal });
  else mission = setDown(outing, id, ending);
  return { mission, ending, legs: outing.legs, ...outing.outlay };
}

/** Leaves a mission that is still running when its outing ends: paused, or blocked if its work got nowhere. */
export function setDown({ host, legs }: Outing, id: string, ending: Ending): Mission {
  const mission = findMission(host.project, id);
  if (mission.status !== 'running') return mission;
  const last = legs.findLast((leg) => leg.mission === id);
  return amendMission(host.project, mission, () => ({
    status: ending === 'no-progress' && !last?.isProgress ? 'blocked' : 'paused',
    reason: last?.reason ?? null,
  }));
}

export function missionLease({ project }: TeamHost, { id }: Mission): string {
  return `mission:${id}:${project.key}`;
}

/** One tick with engines: a leg on the mission's task, and then its check. There is no leg if landed work passes that. */
export async function advanceMission(outing: Outing, mission: Mission): Promise<Leg | undefined> {
  const { host } = outing;
  const { leases } = host.project.store;
  const lease = missionLease(host, mission);
  if (!leases.tryAcquire(lease))
    throw new AtrisError('usage', `Another atris is running ${mission.id}; \`atris fleet\` shows its work.`);
  const isStopped = (): boolean => !isActive(findMission(host.project, mission.id));
  try {
    return await outing.until(isStopped, (signal) =>
      advance(outing, mission, signal).catch((error) => {
        if (!isStopped()) throw error;
        return undefined;
      }),
    );
  } finally {
    leases.release(lease);
  }
}

async function advance(outing: Outing, before: Mission, signal: AbortSignal): Promise<Leg | undefined> {
  const { host, options } = outing;
  const { project } = host;
  const { id, verify, runner } = before;
  const watch = { signal, onEvent: options.onEvent };
  const crew = outing.crewUnder(host.members.find(before.owner), runner ?? undefined);
  const block = (reason: string | null): void =>
    void amendMission(project, before, () => ({ status: 'blocked', reason }));
  const lastId = before.tasks.at(-1);
  const last = lastId === undefined ? undefined : findTask(project, lastId);
  let mission = before;
  if (last && isSatisfied(last)) {
    mission = await tickMission(host, id, { ...watch, verify: true });
    if (mission.status !== 'running') return undefined;
  } else if (last?.status === 'review') {
    block(`${last.id} waits for a person: land, accept or revise it.`);
    return undefined;
  }

  const task = last && !isSatisfied(last) ? last : taskFor(host, mission);
  amendMission(project, mission, ({ tasks }) => ({
    status: 'running',
    reason: null,
    tasks: [...new Set([...tasks, task.id])],
  }));
  const leg = await runLeg(outing, { task, mission: id, crew, signal });
  if (signal.aborted) return leg;
  const hasLanded = leg.outcome === 'merged' || leg.outcome === 'pushed';
  const summary = `${task.id}: ${leg.outcome}. ${leg.reason ?? ''}`;
  await tickMission(host, id, { ...watch, summary, verify: hasLanded && verify !== null });
  if (hasLanded && !verify)
    block(
      `Its work has landed, but it has no check of its own; \`atris mission complete ${id} --verify CMD\` proves it.`,
    );
  else if (!hasLanded && leg.outcome !== 'failed') block(leg.reason ?? `${task.id} has yet to land.`);
  return leg;
}

function taskFor({ project }: TeamHost, { id, objective, owner, stop, verify, check }: Mission): Task {
  const failure = check && check.status !== 'passed' && excerpt(check.output.slice(-1500), 1500);
  const title = joinParts([
    objective,
    failure && `The mission's check last ended with this output.\n${fenced(failure)}`,
    stop && `Done: ${stop}`,
  ]);
  return addTask(project, { title, verify: verify ?? undefined, tags: [id], as: owner });
}
