import { localTime, type Receipt } from '@atris/core';
import type { Cooling, RosterJob, RosterReport, WorkerStanding } from '@atris/sdk';
import { duration, usageText } from './figures.ts';
import { indent, oneLine, type Paint, table } from './text.ts';

export function renderRoster({ files, jobs, warnings }: RosterReport, paint: Paint): string {
  const origins = files.map(({ layer, path }) => paint('dim', `${layer}: ${path}`));
  return [
    ...jobs.map((job) => renderJob(job, paint)),
    warnings
      .map(({ file, line, text, message }) => paint('yellow', `${file}:${line}: ${message}\n  ${text}`))
      .join('\n'),
    origins.join('\n') ||
      paint('dim', 'There is no ROSTER.md, so atris picks. To choose: atris engine assign <job> <tool>'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function renderJob({ name, kind, layer, workers, lead, suggestion }: RosterJob, paint: Paint): string {
  const leads = lead?.layer === layer ? workers.findIndex(({ state }) => state === 'ready') : -1;
  const [descriptions, states] = [
    workers.map(describeWorker),
    workers.map(({ state }, index) => (index === leads ? 'leads' : state)),
  ];
  const width = Math.max(0, ...descriptions.map(({ length }) => length));
  const lines = workers.flatMap((worker, index) => {
    const style = index === leads ? 'green' : worker.state === 'ready' ? 'dim' : 'yellow';
    const until = worker.returnsAt ? `until ${localTime(worker.returnsAt)}, after ` : '';
    return [
      `${paint(style, (states[index] ?? '').padEnd(11))}  ${descriptions[index]?.padEnd(width)}  ${paint('dim', describeRecord(worker))}`,
      ...(worker.reason ? [paint('dim', indent(oneLine(until + worker.reason, 300), ' '.repeat(13)))] : []),
    ];
  });
  if (!lead) lines.push(paint('yellow', 'Nobody can take it now.'));
  else if (leads === -1)
    lines.push(
      paint('yellow', `It falls through to ${[lead.engine, lead.model].filter(Boolean).join(' ')} (${lead.layer}).`),
    );
  if (suggestion) lines.push(paint('yellow', `${suggestion.reason} To change the order:\n  ${suggestion.command}`));
  return `${paint('bold', name)} ${paint('dim', `(${name === kind ? '' : `like ${kind}, `}${layer})`)}\n${indent(lines.join('\n'))}`;
}

function describeWorker({ engine, model, effort, maxMinutes, prep, until }: WorkerStanding): string {
  const parts = [
    engine,
    model,
    effort,
    maxMinutes && `max ${Number.isInteger(maxMinutes) ? `${maxMinutes} min` : duration(maxMinutes * 60_000)}`,
    prep && `prep ${prep}`,
    until && `until ${until}`,
  ];
  return oneLine(parts.filter(Boolean).join(', '));
}

function describeRecord({ record: { outcomes, medianMs } }: WorkerStanding): string {
  if (medianMs === null) return 'no recent runs';
  return [
    ...Object.entries(outcomes).map(([outcome, count]) => `${count} ${outcome}`),
    `median ${duration(medianMs)}`,
  ].join(', ');
}

export function renderAttempts(runs: readonly Receipt[], paint: Paint): string {
  if (runs.length === 0) return 'No runs yet.';
  const rows = runs.map((run) => [
    localTime(run.startedAt),
    run.kind === 'prep' ? `${run.job} (prep)` : (run.job ?? run.kind),
    [run.engine, run.workerModel].filter(Boolean).join(' '),
    run.outcome ?? run.status,
    run.elapsedMs === null ? '' : duration(run.elapsedMs),
    String(run.toolCalls),
    String(run.retries),
    [usageText(run.usage), run.handedOverTo && `handed over to ${run.handedOverTo}`, run.prep]
      .filter(Boolean)
      .join('; '),
  ]);
  return table([['STARTED', 'JOB', 'WORKER', 'OUTCOME', 'TIME', 'TOOLS', 'RETRIES', 'NOTES'], ...rows], paint);
}

export function renderCoolings(coolings: readonly Cooling[], paint: Paint): string {
  if (coolings.length === 0) return 'Nobody is cooling.';
  const rows = coolings.map(({ engine, model, until, reason }) => [
    engine,
    model === null ? 'all' : model || 'its default',
    localTime(until),
    reason,
  ]);
  return table([['ENGINE', 'MODEL', 'UNTIL', 'AFTER'], ...rows], paint);
}
