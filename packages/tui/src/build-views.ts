import type { CheckRecord, TaskResult } from '@atris/sdk';
import { duration, plural } from './figures.ts';
import { describeRefusal, runFigures } from './run-views.ts';
import { indent, inert, oneLine, type Paint } from './text.ts';

const FILES_SHOWN = 15;
const CHECK_LINES_SHOWN = 25;
const REPORT_LENGTH = 1500;
const LABEL_WIDTH = 9;

export interface BuildViewOptions {
  paint: Paint;
  /** Where a rule that allows a refused command would go. */
  settingsPath: string;
}

export function renderTaskResult(result: TaskResult, { paint, settingsPath }: BuildViewOptions): string {
  const { id, outcome, reason, target, branch, commit, checks, runs, undo } = result;
  const merged = outcome === 'merged';
  const headlines = {
    merged: paint('green', `${id} landed on ${target} as ${commit?.slice(0, 7)}`),
    held: paint('yellow', `${id} is held; ${target} is unchanged`),
    failed: paint('red', `${id} failed; ${target} is unchanged`),
  };
  const check = checks.at(-1);
  const report = merged ? '' : (runs.at(-1)?.text.trim() ?? '');
  const refusals = runs.flatMap(({ denied }) => denied);
  const rules = [...new Set(refusals.flatMap(({ command }) => (command ? JSON.stringify(`Bash(${command})`) : [])))];
  const fields: [string, string | false | null | undefined][] = [
    ['Why', reason],
    ['Claimed', report.length > REPORT_LENGTH ? `…${report.slice(-REPORT_LENGTH)}` : report],
    ['Changes', diffStat(result)],
    ['Check', check && describeCheck(check)],
    ['Refused', [...new Set(refusals.map(describeRefusal))].join('\n')],
    [
      'Allow',
      rules.length > 0 &&
        `add to "permissions.allow" in ${settingsPath}:\n${rules.map((rule) => oneLine(rule, 500)).join(',\n')}`,
    ],
    [
      'Engine',
      runs
        .map((run) => (run.handedOverTo ? `${runFigures(run)}; ${run.status}, handed over` : runFigures(run)))
        .join('\n'),
    ],
    ['Time', duration(result.elapsedMs)],
    [
      'Work',
      !merged &&
        [branch && `kept on the branch ${branch}`, result.worktree && `kept in ${result.worktree}`]
          .filter(Boolean)
          .join('\n'),
    ],
    ['Partial', result.partial.join('\n')],
    ['Undo', undo],
  ];
  return [headlines[outcome], renderFields(fields, paint)].join('\n');
}

export function renderFields(fields: readonly [string, string | false | null | undefined][], paint: Paint): string {
  const margin = ' '.repeat(2 + LABEL_WIDTH);
  return fields
    .flatMap(([label, value]) =>
      value ? `  ${paint('dim', label.padEnd(LABEL_WIDTH))}${indent(inert(value), margin).trimStart()}` : [],
    )
    .join('\n');
}

function diffStat({ changes }: TaskResult): string {
  if (changes.length === 0) return '';
  const total = (side: 'added' | 'removed'): number => changes.reduce((sum, change) => sum + (change[side] ?? 0), 0);
  const files = changes
    .slice(0, FILES_SHOWN)
    .map(({ path, added, removed }) => `  ${oneLine(path)}  ${added === null ? 'binary' : `+${added} -${removed}`}`);
  const more = changes.length > FILES_SHOWN ? [`  and ${changes.length - FILES_SHOWN} more`] : [];
  return [`${plural(changes.length, 'file')}, +${total('added')} -${total('removed')}`, ...files, ...more].join('\n');
}

export function describeCheck({ command, status, elapsedMs, output, log }: CheckRecord): string {
  const verb = {
    passed: 'passed',
    failed: 'failed',
    timeout: 'timed out',
    unstartable: 'could not start',
    cancelled: 'was cancelled',
  }[status];
  const summary = `${oneLine(command)} ${verb} (${duration(elapsedMs)})`;
  if (status === 'passed' || !output.trim()) return summary;
  // Stack frames crowd out the lines that say what went wrong.
  const lines = inert(output)
    .split('\n')
    .filter((line) => line.trim() && !/^\s+(?:at |.*\(node:.*\)$|node:internal)/.test(line));
  return [summary, ...lines.slice(-CHECK_LINES_SHOWN).map((line) => `  ${line}`), `full output: ${log}`].join('\n');
}
