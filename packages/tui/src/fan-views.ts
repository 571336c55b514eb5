import type { FanResult, LaneListing, SlotAnswer } from '@atris/sdk';
import { runFigures } from './run-views.ts';
import { inert, type Paint, table } from './text.ts';

export function renderSlot(answer: SlotAnswer, paint: Paint, { withText }: { withText: boolean }): string {
  const { slot, status, text, textTruncated, message, branch } = answer;
  const work = branch ? `Its work, unchecked, is on the branch ${branch}.` : branch === null && 'It changed nothing.';
  return [
    `${paint(status === 'ok' ? 'green' : 'red', `${slot}: ${status}`)} ${paint('dim', `[${runFigures(answer)}]`)}`,
    withText && status === 'ok' && inert(text),
    withText && textTruncated && paint('yellow', "The rest is in the run's folder."),
    message && paint('red', message),
    work && inert(work),
  ]
    .filter(Boolean)
    .join('\n');
}

export function renderPlan({ planned = [] }: FanResult): string {
  return inert(
    planned
      .map(({ slot, command, missing }) => `${slot} would run: ${command}${missing ? `\n  ${missing}` : ''}`)
      .join('\n'),
  );
}

export function renderWhich(engines: readonly LaneListing[], paint: Paint): string {
  const rows = engines.map(({ id, cli, acp, acpNote, path, error, title }) => [
    id,
    cli === null ? '-' : cli ? 'ok' : 'missing',
    acp ? 'yes' : 'no',
    path ?? '-',
    error ?? acpNote ?? title,
  ]);
  return table([['PROVIDER', 'CLI', 'ACP', 'PATH', 'NOTE'], ...rows], paint);
}
