import { AtrisError, type Listener } from '@atris/core';
import { checkVerify, gitProject, storedText } from '@atris/fleet';
import type { CheckRecord, Mission } from '@atris/store';
import { Checker, currentTarget, treeOf } from '@atris/workspace';
import type { TeamHost } from '../autopilot/outing.ts';
import { amendMission, findActiveMission, missionsOf, requireActive } from './missions.ts';

interface Watch {
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface TickOptions extends Watch {
  summary?: string;
  /** Whether to run its check. */
  verify?: boolean;
}

export interface CompleteOptions extends Watch {
  /** A note for the record. It proves nothing. */
  proof?: string;
  /** The check, for a mission that was started without one. */
  verify?: string;
}

/** Records one step, and with `verify` what the check says now. No engine runs. */
export async function tickMission(host: TeamHost, reference: string, options: TickOptions): Promise<Mission> {
  const { project } = host;
  const mission = findActiveMission(project, reference);
  const summary = options.summary === undefined ? '' : storedText(project, options.summary, 'summary');
  const check = options.verify ? await runCheck(host, mission, options) : null;
  return amendMission(project, mission, (now) => withTick(now, summary, check));
}

/** Runs the check, and completes the mission only if that passes. A failure is a result, with the mission still active. */
export async function completeMission(host: TeamHost, reference: string, options: CompleteOptions): Promise<Mission> {
  const { project } = host;
  const mission = findActiveMission(project, reference);
  if (mission.verify && options.verify !== undefined && options.verify !== mission.verify)
    throw new AtrisError('usage', `${mission.id} has its own check, which no other replaces; leave out --verify.`);
  checkVerify(project, options.verify);
  const note = options.proof === undefined ? '' : storedText(project, options.proof, 'proof');
  const verify = mission.verify ?? options.verify ?? null;
  const check = await runCheck(host, { ...mission, verify }, options);
  return missionsOf(project).update(mission, (now) => ({
    ...withTick(requireActive(now), note, check),
    ...(check.status === 'passed' && { status: 'complete', verify }),
  }));
}

function withTick(mission: Mission, summary: string, check: CheckRecord | null): Partial<Mission> {
  const ticks = [...mission.ticks, { at: new Date().toISOString(), summary, check: check?.status ?? null }];
  if (!check) return { ticks, status: mission.status === 'planning' ? 'running' : mission.status };
  return { ticks, check, status: check.status === 'passed' ? 'ready' : 'running', reason: null };
}

/** On a clean checkout of the current branch, so that uncommitted files prove nothing. */
async function runCheck(host: TeamHost, { id, verify }: Mission, { signal, onEvent }: Watch): Promise<CheckRecord> {
  if (!verify)
    throw new AtrisError(
      'usage',
      `${id} has no check, and only one can prove it; run \`atris mission complete ${id} --verify CMD\`.`,
    );
  const project = await gitProject(host.project);
  const { commit } = await currentTarget(project.repository);
  await onEvent?.({ type: 'step', stage: 'checking', label: `Checking a clean checkout: ${verify}` });
  const tree = await treeOf(project.repository, commit);
  const checker = new Checker(project, host.settings, signal);
  const check = await checker.confirm({ id: commit, tree }, verify).finally(() => checker.close());
  signal?.throwIfAborted();
  return check;
}
