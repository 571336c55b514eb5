import { AtrisError, messageOf } from '@atris/core';
import { advanceMission, setDown } from '../missions/run.ts';
import { nextWork } from './backlog.ts';
import { type AutopilotRun, autopilotLease, autopilotsOf } from './control.ts';
import { runLeg } from './leg.ts';
import { Outing, type RunOptions, type Step, type TeamHost } from './outing.ts';

const DEFAULT_ITERATIONS = 10;

export interface AutopilotOptions extends RunOptions {
  iterations?: number;
  minutes?: number;
}

/** Takes the backlog to review, one leg at a time. It accepts no task and completes no mission. */
export async function runAutopilot(host: TeamHost, options: AutopilotOptions): Promise<AutopilotRun> {
  const { leases } = host.project.store;
  const lease = autopilotLease(host.project);
  if (!leases.tryAcquire(lease))
    throw new AtrisError('usage', 'Autopilot is already running in this project; `atris autopilot stop` ends it.');
  try {
    const { iterations: legs = DEFAULT_ITERATIONS, minutes } = options;
    return await fly(await Outing.open(host, options, { legs, seconds: minutes && minutes * 60 }));
  } finally {
    leases.release(lease);
  }
}

async function fly(outing: Outing): Promise<AutopilotRun> {
  const { host, bounds, legs, signal } = outing;
  const records = autopilotsOf(host.project);
  const cutOff = records.latest()?.current ?? null;
  const run: AutopilotRun = {
    status: 'running',
    reason: null,
    startedAt: new Date().toISOString(),
    bounds,
    current: cutOff,
    legs,
    ...outing.outlay,
  };
  const save = (changes: Partial<AutopilotRun>): void => records.save(Object.assign(run, changes, outing.outlay));
  const missions = new Set<string>();
  const next = (): Step | undefined => {
    const work = nextWork(outing, cutOff);
    return (
      work &&
      (async () => {
        save({ current: 'task' in work ? work.task.id : work.mission.id });
        if ('mission' in work) missions.add(work.mission.id);
        const leg = await ('task' in work
          ? runLeg(outing, { task: work.task, crew: outing.crewUnder(work.owner), signal })
          : advanceMission(outing, work.mission));
        if (!signal.aborted) run.current = null;
        return leg;
      })
    );
  };
  records.begin(run);
  try {
    const ending = await outing.repeat(next, () => records.isStopping());
    for (const id of missions) setDown(outing, id, ending);
    save({ status: ending });
    return run;
  } catch (error) {
    save({ status: 'failed', reason: host.project.secrets.mask(messageOf(error)) });
    throw error;
  }
}
