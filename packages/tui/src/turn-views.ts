import { localTime } from '@atris/core';
import type { TurnReport, TurnResult, UndoResult } from '@atris/sdk';
import {
  type BuildViewOptions,
  describeCheck,
  diffStat,
  type Field,
  refusalFields,
  renderFields,
} from './build-views.ts';
import { duration, plural } from './figures.ts';
import { describeFloor, describeJudgement, describeSpending, workerName } from './stage-views.ts';
import { indent, inert, oneLine, type Paint, table } from './text.ts';

/** What a turn came to. A plain answer gets one line. */
export function renderTurn(
  turn: TurnResult,
  { paint, settingsPath, undoCommand }: BuildViewOptions & { undoCommand?: string },
): string {
  const { id, status, reason, changes, checks, judgement, spending, elapsedMs, snapshot, trail, tier } = turn;
  const workers = trail.filter(({ name, skipped }) => !skipped && (name === 'execute' || name === 'revise'));
  const rounds = workers.filter(({ name }) => name === 'revise').length;
  const isRouted = trail.some(({ name, skipped }) => name === 'route' && !skipped);
  const who = [
    ...new Set(workers.map(workerName)),
    ...(isRouted ? [tier] : []),
    ...(rounds > 0 ? [plural(rounds, 'revision')] : []),
  ].join(', ');
  const figures = `${elapsedMs === null ? '' : `${duration(elapsedMs)}, `}cost ${describeSpending(spending)}`;
  const cautions: Field[] = [['Warning', turn.warnings.join('\n')], ...refusalFields(turn.runs, settingsPath)];
  if (status === 'ok' && changes.length === 0)
    return [renderFields(cautions, paint), paint('dim', `${who}; ${figures}; no file changed; turn ${id}`)]
      .filter(Boolean)
      .join('\n');

  const check = checks.at(-1);
  const canUndo = changes.length > 0 && snapshot && !snapshot.isUndone;
  const fields: Field[] = [
    ['Why', reason],
    ['Changes', diffStat(changes)],
    [
      'Check',
      check ? describeCheck(check) : changes.length > 0 && status === 'ok' && 'none ran; --verify CMD names one',
    ],
    ['Judge', judgement && changes.length > 0 && describeJudgement(judgement)],
    ['Floor', describeFloor(turn.floor)],
    ...cautions,
    ['Worker', who],
    ['Spent', figures],
    canUndo ? ['Undo', undoCommand ?? `atris undo ${id}`] : ['Turn', `${id}${snapshot?.isUndone ? ', undone' : ''}`],
  ];
  return `${headlineOf(turn, paint)}\n${renderFields(fields, paint)}`;
}

function headlineOf({ status, changes, checks, judgement, task }: TurnReport, paint: Paint): string {
  const rest = changes.length > 0 && !task ? '; its changes are in your checkout' : '';
  if (status !== 'ok')
    return paint(
      'red',
      `${{ failed: 'Not done', cancelled: 'Cancelled', interrupted: 'Interrupted', running: 'Still running' }[status]}${rest}`,
    );
  const isChecked = checks.some((check) => check.status === 'passed');
  if (judgement?.verdict === 'unjudged')
    return paint('yellow', `Changed${isChecked ? ' and checked' : ''}, but unjudged`);
  const proofs = [isChecked && 'checked', judgement?.verdict === 'approved' && 'approved'].filter(Boolean);
  return proofs.length > 0
    ? paint('green', `Done: ${proofs.join(' and ')}`)
    : paint('yellow', 'Changed, but unverified');
}

export function renderTurnHeader({ id, task, startedAt, mode, prompt }: TurnReport, paint: Paint): string {
  return `${paint('bold', `Turn ${id}`)} ${paint('dim', `${task ?? mode}, ${localTime(startedAt)}`)}\n${indent(inert(prompt), '> ')}\n`;
}

export function renderTurns(turns: readonly TurnReport[], paint: Paint): string {
  if (turns.length === 0) return 'No turns here yet. Try: atris do "explain this project"';
  const rows = turns.map(({ id, status, snapshot, task, changes, prompt }, index) => [
    String(index + 1),
    id,
    snapshot?.isUndone ? 'undone' : status,
    task ?? '',
    changes.length > 0 ? String(changes.length) : '',
    oneLine(prompt, 50),
  ]);
  return table([['', 'TURN', 'STATUS', 'TASK', 'FILES', 'PROMPT'], ...rows], paint);
}

export function renderUndo({ prompt, restored, replaced }: UndoResult, paint: Paint): string {
  return [
    paint('green', `Undid "${oneLine(prompt, 60)}": ${plural(restored.length, 'file')} put back`),
    ...restored.slice(0, 15).map((path) => `  ${oneLine(path)}`),
    paint('dim', `What they held is in the git tree ${replaced.slice(0, 12)}.`),
  ].join('\n');
}
