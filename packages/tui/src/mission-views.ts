import type { AutopilotRun, Leg, Mission, MissionRun, Spending } from '@atris/sdk';
import { describeCheck, describeEvidence } from './build-views.ts';
import { dollars, plural } from './figures.ts';
import { indent, inert, oneLine, type Paint, table } from './text.ts';

const SHOWN_TICKS = 10;
const ENDINGS: Record<AutopilotRun['status'], string> = {
  running: 'is running',
  finished: 'has nothing more to take',
  iterations: 'reached its number of legs',
  time: 'reached its time limit',
  budget: 'used up its budget',
  'no-progress': 'stopped, since it made no progress',
  stopped: 'was stopped',
  cancelled: 'was cancelled',
  failed: 'failed',
  crashed: 'was killed; `atris autopilot` goes on with its work',
};

export function renderMissions(missions: readonly Mission[], paint: Paint): string {
  if (missions.length === 0) return 'No missions. `atris mission start "<objective>" --owner <member>` starts one.';
  const rows = missions.map(({ id, status, owner, objective }) => [id, status, owner, oneLine(objective, 80)]);
  return table([['MISSION', 'STATUS', 'OWNER', ''], ...rows], paint);
}

export function renderMission(mission: Mission): string {
  const { id, status, objective, owner, runner, cadence, verify, stop, reason, tasks, check, ticks } = mission;
  const lines = [
    `Owner: ${owner}`,
    runner && `Runner: ${runner}`,
    cadence && `Cadence: ${cadence}`,
    `Check: ${check ? describeCheck(check) : (verify ?? 'none, so `mission complete` will need --verify')}`,
    stop && `Stop: ${stop}`,
    tasks.length > 0 && `Tasks: ${tasks.join(', ')}`,
    ...ticks.slice(-SHOWN_TICKS).map(({ at, summary }) => summary && `${at.slice(0, 16)}Z ${oneLine(summary)}`),
    reason,
    status === 'ready' && `\`atris mission complete ${id}\` completes it.`,
  ];
  return inert(`${id} is ${status}: ${oneLine(objective)}\n${indent(lines.filter(Boolean).join('\n'))}`);
}

export function renderLeg(leg: Leg): string {
  const seats = (['plan', 'do', 'review'] as const).flatMap((phase) => {
    const { member, engine } = leg[phase] ?? {};
    return engine ? `${phase}: ${member ? `${member} on ` : ''}${engine}` : [];
  });
  const lines = [seats.join(', '), leg.evidence && describeEvidence(leg.evidence), leg.reason].filter(Boolean);
  return inert([`${leg.task} ${leg.outcome}: ${leg.title}`, ...lines.map((line) => indent(String(line)))].join('\n'));
}

export function renderMissionRun({ mission, ending, legs, ...outlay }: MissionRun): string {
  const why = ending === 'finished' ? '' : `The run ${ENDINGS[ending]}. `;
  return `${renderMission(mission)}\n${why}${plural(legs.length, 'leg')}, ${describeOutlay(outlay)}.`;
}

export function renderAutopilot({ status, reason, current, legs, bounds, ...outlay }: AutopilotRun): string {
  const lines = [
    `Autopilot ${ENDINGS[status]}. ${legs.length} of at most ${plural(bounds.legs, 'leg')}, ${describeOutlay(outlay)}, with a budget of $${bounds.budgetUsd}.`,
    reason,
    current && `It ${status === 'running' ? 'is' : 'was'} at ${current}.`,
    legs.some(({ isProgress }) => isProgress) && '`atris task list --status review` shows what waits for you.',
  ];
  return inert(lines.filter(Boolean).join('\n'));
}

function describeOutlay({ spending, allowanceUsd }: Pick<MissionRun, 'spending' | 'allowanceUsd'>): string {
  return (
    describeSpending(spending) + (allowanceUsd > 0 ? ` (which the budget counts as ${dollars(allowanceUsd)})` : '')
  );
}

function describeSpending({ usd, isEstimate, unknownRuns }: Spending): string {
  if (usd === null) return unknownRuns > 0 ? 'cost unknown' : 'nothing spent';
  const rest = unknownRuns > 0 ? ` and ${plural(unknownRuns, 'run')} of unknown cost` : '';
  return `${isEstimate ? 'about ' : ''}${dollars(usd)}${rest}`;
}
