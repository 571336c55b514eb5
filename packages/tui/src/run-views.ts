import { localTime, type Receipt, type Refusal } from '@atris/core';
import { BILLING, duration, usageText } from './figures.ts';
import { inert, oneLine, type Paint, table } from './text.ts';

/** Who ran, for how long and at what cost. */
export function runFigures({ engine, model, status, resumed, elapsedMs, usage, billing }: Receipt): string {
  const modelName = model.used ?? model.asked;
  const parts = [
    modelName ? `${engine} (${modelName})` : engine,
    resumed && status === 'ok' && 'continued',
    elapsedMs !== null && duration(elapsedMs),
    usageText(usage),
  ];
  return oneLine([...parts, billing !== 'unknown' && BILLING[billing]].filter(Boolean).join(', '));
}

/** What follows an answer: refusals, the failure if there was one, and the figures. */
export function renderRunEnd(receipt: Receipt & { nobodyLeft?: string }, paint: Paint): string {
  const { id, engine, status, message, denied, missingCitations } = receipt;
  const refused = [...new Set(denied.map(describeRefusal))];
  return [
    refused.length > 0 && paint('yellow', `Refused, so not done: ${refused.join('; ')}`),
    missingCitations.length > 0 && paint('yellow', `These citations do not exist: ${missingCitations.join(', ')}`),
    message && paint('red', `${engine}: ${status}. ${message}`),
    paint('dim', `${runFigures(receipt)}; run ${id}`),
    receipt.nobodyLeft && paint('yellow', receipt.nobodyLeft),
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeRefusal({ tool, command, rule }: Refusal): string {
  return oneLine(command ?? tool) + (rule ? ` (forbidden by "${oneLine(rule)}")` : '');
}

export function renderRuns(runs: readonly Receipt[], paint: Paint): string {
  if (runs.length === 0) return 'No runs yet. Try: atris ask "what does this project do?"';
  const rows = runs.map((run) => [
    run.id,
    run.status,
    run.engine,
    run.elapsedMs === null ? '' : duration(run.elapsedMs),
    run.task ?? run.kind,
    oneLine(run.title, 50),
  ]);
  const interrupted = runs.filter(({ status, kind }) => status === 'interrupted' && kind === 'build');
  return [
    table([['RUN', 'STATUS', 'ENGINE', 'TIME', 'FOR', 'PROMPT'], ...rows], paint),
    ...interrupted.map(({ id, message }) => paint('yellow', `${id}: ${message}`)),
  ].join('\n');
}

export function renderRunHeader({ id, status, title, startedAt, cwd, access, dir }: Receipt, paint: Paint): string {
  const facts = [
    `Started  ${localTime(startedAt)}`,
    `Folder   ${cwd} (${access})`,
    `Record   ${dir}`,
    `Prompt   ${title}`,
  ];
  return `${paint('bold', `Run ${id}: ${status}`)}\n${inert(facts.join('\n'))}\n`;
}
