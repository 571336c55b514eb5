import type { Answer, CheckRecord, Evidence, TaskResult } from '@atris/sdk';
import { duration, plural } from './figures.ts';
import { describeRefusal, runFigures } from './run-views.ts';
import { describeFloor, describeJudgement, describeSpending } from './stage-views.ts';
import { indent, inert, oneLine, type Paint } from './text.ts';

const FILES_SHOWN = 15;
const CHECK_LINES_SHOWN = 25;
const REPORT_LENGTH = 1500;
const LABEL_WIDTH = 9;

export type Field = [string, string | false | null | undefined];

export interface BuildViewOptions {
  paint: Paint;
  /** Where a rule that allows a refused command would go. */
  settingsPath: string;
}

/** Of several tasks, those that went well get a line each, and the others come last, in full. */
export function renderBuild(tasks: readonly TaskResult[], options: BuildViewOptions): string {
  if (tasks.length === 1) return tasks.map((task) => renderTaskResult(task, options)).join();
  const { paint } = options;
  const isPlain = ({ delivered, warnings, alternatives, evidence }: TaskResult): boolean =>
    delivered && warnings.length + alternatives.length === 0 && !evidence?.altered.length;
  const lines = tasks
    .filter(isPlain)
    .map(
      (task) =>
        `${headlineOf(task, paint)} ${paint('dim', `(${task.evidence?.kind ?? 'proven'}${task.judgement?.verdict === 'approved' ? ', approved' : ''})`)}  ${oneLine(task.title)}`,
    );
  const labels = tasks.map(({ outcome, blockedBy, cancelled }) =>
    blockedBy ? 'blocked' : cancelled ? 'cancelled' : outcome,
  );
  const counts = [...new Set(labels)].map((label) => `${labels.filter((each) => each === label).length} ${label}`);
  const others = tasks.filter((task) => !isPlain(task) && !(task.cancelled && !task.branch));
  return [
    ...lines,
    ...others.map((task) => (task.blockedBy ? headlineOf(task, paint) : renderTaskResult(task, options))),
    ...new Set(
      tasks
        .filter(isPlain)
        .flatMap(({ judgement }) =>
          judgement?.verdict === 'skipped' ? paint('dim', `Not judged: ${judgement.reason}`) : [],
        ),
    ),
    paint('bold', counts.join(', ')),
  ].join('\n');
}

function headlineOf(
  { id, outcome, delivered, blockedBy, cancelled, target, branch, commit, pullRequest }: TaskResult,
  paint: Paint,
): string {
  if (blockedBy) return paint('yellow', `${id} was not started, since ${blockedBy} did not land`);
  if (outcome === 'failed')
    return paint('red', `${id} ${cancelled ? 'was cancelled' : 'failed'}; nothing of it is on ${target}`);
  if (!delivered) return paint('yellow', `${id} is held; nothing of it is on ${target}`);
  if (pullRequest)
    return paint('green', `${id} is ${outcome === 'draft' ? 'a draft' : outcome}: ${oneLine(pullRequest)}`);
  if (outcome === 'held') return paint('green', `${id} is proven, on the branch ${branch}`);
  return paint(
    'green',
    `${id} ${outcome === 'pushed' ? 'was pushed to' : 'landed on'} ${target} as ${commit?.slice(0, 7)}`,
  );
}

export function describeEvidence({ kind, red, altered, approvedBy }: Evidence): string {
  const shown = {
    'red-to-green': `red to green: ${red === 'base' ? 'the check fails on the base' : 'the new tests fail on the old code'}`,
    'still-green': 'still green: the check passed before too, so it shows only that nothing broke',
    green: 'green, with nothing sure to say of what this change made pass',
  }[kind];
  if (altered.length === 0) return shown;
  const paths = altered.slice(0, FILES_SHOWN).join(', ') + (altered.length > FILES_SHOWN ? ' and more' : '');
  return `${shown}\nit alters ${paths}; ${approvedBy ? `${approvedBy} approved that` : "the base's versions pass too"}`;
}

export function renderTaskResult(result: TaskResult, { paint, settingsPath }: BuildViewOptions): string {
  const { reason, branch, checks, evidence, runs, undo, delivered } = result;
  const check = checks.at(-1);
  const report = delivered ? '' : (runs.at(-1)?.text.trim() ?? '');
  const fields: Field[] = [
    ['Why', reason],
    ['Claimed', report.length > REPORT_LENGTH ? `…${report.slice(-REPORT_LENGTH)}` : report],
    ['Changes', diffStat(result.changes)],
    ['Check', check && describeCheck(check)],
    ['Evidence', evidence && describeEvidence(evidence)],
    ['Judge', result.judgement && describeJudgement(result.judgement)],
    ['Floor', describeFloor(result.floor)],
    ['Warning', result.warnings.join('\n')],
    ...refusalFields(runs, settingsPath),
    [
      'Engine',
      runs
        .map((run) => (run.handedOverTo ? `${runFigures(run)}; ${run.status}, handed over` : runFigures(run)))
        .join('\n'),
    ],
    ['Cost', result.spending?.usd != null && describeSpending(result.spending)],
    ['Time', duration(result.elapsedMs)],
    [
      'Work',
      !delivered &&
        [branch && `kept on the branch ${branch}`, result.worktree && `kept in ${result.worktree}`]
          .filter(Boolean)
          .join('\n'),
    ],
    ['Others', result.alternatives.join('\n')],
    ['Partial', result.partial.join('\n')],
    ['Undo', undo],
  ];
  return [headlineOf(result, paint), renderFields(fields, paint)].join('\n');
}

/** What the runs were refused, and the rules that would allow it. */
export function refusalFields(runs: readonly Answer[], settingsPath: string): Field[] {
  const refusals = runs.flatMap(({ denied }) => denied);
  // No permission lifts a guard.
  const rules = [
    ...new Set(refusals.flatMap(({ command, rule }) => (command && !rule ? JSON.stringify(`Bash(${command})`) : []))),
  ];
  const lines = rules.map((rule) => oneLine(rule, 500)).join(',\n');
  return [
    ['Refused', [...new Set(refusals.map(describeRefusal))].join('\n')],
    ['Allow', lines && `add to "permissions.allow" in ${settingsPath}:\n${lines}`],
  ];
}

export function renderFields(fields: readonly Field[], paint: Paint): string {
  const margin = ' '.repeat(2 + LABEL_WIDTH);
  return fields
    .flatMap(([label, value]) =>
      value ? `  ${paint('dim', label.padEnd(LABEL_WIDTH))}${indent(inert(value), margin).trimStart()}` : [],
    )
    .join('\n');
}

export function diffStat(changes: TaskResult['changes']): string {
  const describe = ({ path, added, removed }: (typeof changes)[number]): string =>
    `${oneLine(path)}  ${added === null ? 'binary' : `+${added} -${removed}`}`;
  if (changes.length < 2) return changes.map(describe).join();
  const total = (side: 'added' | 'removed'): number => changes.reduce((sum, change) => sum + (change[side] ?? 0), 0);
  const files = changes.slice(0, FILES_SHOWN).map((change) => `  ${describe(change)}`);
  const more = changes.length > FILES_SHOWN ? [`  and ${changes.length - FILES_SHOWN} more`] : [];
  return [`${plural(changes.length, 'file')}, +${total('added')} -${total('removed')}`, ...files, ...more].join('\n');
}

export function describeCheck({ command, status, elapsedMs, output, log, restored, cached }: CheckRecord): string {
  const verb = {
    passed: 'passed',
    failed: 'failed',
    timeout: 'timed out',
    unstartable: 'could not start',
    cancelled: 'was cancelled',
  }[status];
  const summary = `${oneLine(command)} ${verb}${restored ? " with the base's tests" : ''} (${cached ? 'earlier, on the same bytes' : duration(elapsedMs)})`;
  if (status === 'passed' || !output.trim()) return summary;
  // Stack frames crowd out the lines that say what went wrong.
  const lines = inert(output)
    .split('\n')
    .filter((line) => line.trim() && !/^\s+(?:at |.*\(node:.*\)$|node:internal)/.test(line));
  return [summary, ...lines.slice(-CHECK_LINES_SHOWN).map((line) => `  ${line}`), `full output: ${log}`].join('\n');
}
