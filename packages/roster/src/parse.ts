import type { JobKind } from '@atris/core';
import { type Candidate, jobName, kindInName, kindOfWord } from '@atris/selector';
import { type RenderedLine, renderedLines } from './markdown-lines.ts';
import { Unreadable } from './tools.ts';
import { isWorkerLine, type LineContext, namesTool, ROLE, readWorkerLine, startsWithField } from './worker-line.ts';

const TEAM = 'team';
const MOST_JOBS = 100;
const MOST_WORKERS = 64;
const MOST_MEMBERS = 500;
export const LIKE = /\(\s*like:?\s+([^)]*)\)/i;
const NAME_THEN_VALUE = /^([^:]{1,80}):\s*(.+)$/;

/** A worker's line, with the lines that continue it. */
export interface Entry {
  index: number;
  /** The indexes of all its lines. */
  lines: number[];
  text: string;
  /** Empty when it cannot be read. */
  workers: Candidate[];
}

export interface Section {
  name: string;
  /** `undefined` for a heading that is no job. */
  kind: JobKind | undefined;
  /** In the older form this is the one line that the job has. */
  heading: RenderedLine;
  isOneLine: boolean;
  entries: Entry[];
}

export interface Problem {
  index: number;
  message: string;
  /** The job that it affects, if it is known. */
  job?: string;
}

export interface Assignment {
  member: string;
  job?: string;
  worker?: Candidate;
}

export interface ParsedRoster {
  /** Every section, in order. */
  sections: Section[];
  /** The section that counts for each job. */
  jobs: Map<string, Section & { kind: JobKind }>;
  team: Assignment[];
  problems: Problem[];
}

/** Never throws: a line that cannot be read is skipped alone, and reported. */
export function parseRoster(document: string, context: LineContext): ParsedRoster {
  const { sections, problems } = outline(renderedLines(document), context);
  const roster: ParsedRoster = { sections, jobs: new Map(), team: [], problems };
  for (const section of sections) {
    const { name, kind, heading, entries } = section;
    const report = (message: string): number => problems.push({ index: heading.index, message, job: name });
    const earlier = roster.jobs.get(name);
    if (name === TEAM) continue;
    if (!kind) {
      if (entries.some(({ text }) => namesTool(text, context.tools))) report(whyNoJob(section));
    } else if (earlier) {
      report(`${name} is already set on line ${earlier.heading.index + 1}, which wins; move these workers there.`);
    } else if (roster.jobs.size === MOST_JOBS) {
      report(`a roster sets at most ${MOST_JOBS} jobs. This section and those after it are skipped.`);
      break;
    } else {
      roster.jobs.set(name, { ...section, kind });
      if (entries.length > MOST_WORKERS) report(`a job has at most ${MOST_WORKERS} workers. The rest are skipped.`);
      for (const entry of entries.slice(0, MOST_WORKERS)) readEntry(entry, name, context, problems);
    }
  }
  const members = sections.filter(({ name }) => name === TEAM).flatMap(({ entries }) => entries);
  for (const entry of members.slice(0, MOST_MEMBERS)) readAssignment(entry, roster, context);
  const extra = members[MOST_MEMBERS];
  if (extra)
    problems.push({
      index: extra.index,
      message: `a team has at most ${MOST_MEMBERS} lines. The rest are skipped.`,
      job: TEAM,
    });
  return roster;
}

/** Groups the lines under their headings, without reading any worker yet. */
function outline(lines: readonly RenderedLine[], context: LineContext): Pick<ParsedRoster, 'sections' | 'problems'> {
  const { tools } = context;
  const sections: Section[] = [];
  const problems: Problem[] = [];
  let current: Section | undefined;
  let previous: { entry: Entry; line: RenderedLine } | undefined;
  for (const line of lines) {
    const { index, kind, text } = line;
    const entry: Entry = { index, lines: [index], text, workers: [] };
    const follows = previous && previous.entry.lines.at(-1) === index - 1 ? previous : undefined;
    const [, label = '', value = ''] = NAME_THEN_VALUE.exec(text) ?? [];
    const inList = current?.kind !== undefined || current?.name === TEAM;

    if (kind === 'heading' && current?.kind && line.depth > current.heading.depth && ROLE.test(jobName(text))) continue;
    if (kind === 'heading') {
      current = {
        ...readTitle(text),
        ...(line.depth === 1 && { kind: undefined }),
        heading: line,
        isOneLine: false,
        entries: [],
      };
      sections.push(current);
    } else if (
      current?.kind &&
      follows &&
      (startsWithField(text) || (kind === 'prose' && follows.line.text.endsWith(',')))
    ) {
      follows.entry.text += `, ${text}`;
      follows.entry.lines.push(index);
      follows.line = line;
    } else if (!inList && readTitle(label).kind && (kindOfWord(jobName(label)) || namesTool(value, tools))) {
      sections.push({ ...readTitle(label), heading: line, isOneLine: true, entries: [{ ...entry, text: value }] });
    } else if (current?.kind && kind === 'prose' && readTitle(label).kind && isWorkerLine(value, context)) {
      problems.push({
        index,
        message: `a one-line job cannot stand inside ${current.name}; give it a heading, "## ${label}". This line does nothing.`,
      });
    } else if (current && (kind === 'bullet' || (current.name === TEAM && label))) {
      current.entries.push(entry);
      previous = { entry, line };
    } else if (current?.kind && startsWithField(text) && /^\w+\s*[:=]/.test(text)) {
      // Without a colon it may be a sentence, such as "Until 2031 we pay for both".
      const message =
        "this field belongs to no worker, so it does nothing; put it on the worker's line, or just below.";
      problems.push({ index, message, job: current.name });
    } else if (current?.kind ? isWorkerWithoutBullet(text, context) : kind === 'bullet' && namesTool(text, tools)) {
      const fix = current
        ? `start it with "- " if it is a worker of ${current.name}`
        : 'put it under a heading such as "## build"';
      problems.push({ index, message: `this line names a tool but sets no worker; ${fix}.`, job: current?.name });
    }
  }
  return { sections, problems };
}

function isWorkerWithoutBullet(text: string, context: LineContext): boolean {
  return isWorkerLine(text.startsWith('|') ? (text.split('|')[1]?.trim() ?? '') : text, context);
}

function readTitle(title: string): Pick<Section, 'name' | 'kind'> {
  const like = LIKE.exec(title)?.[1];
  // Whatever else is in brackets is a note.
  const name = jobName(title.replace(/\([^()]*\)/g, '').replace(/^\d+[.)]\s/, ''));
  const kind = kindOfWord(name) ?? (like === undefined ? kindInName(name) : kindInName(jobName(like)));
  return { name, kind: name && name !== TEAM ? kind : undefined };
}

function whyNoJob({ name, heading }: Section): string {
  if (heading.depth === 1)
    return 'a title sets no job; put these workers under a heading such as "## build". They are skipped.';
  return `say what kind of job "${name}" is, for example "## ${name} (like build)". The section is skipped.`;
}

function readEntry(entry: Entry, job: string, context: LineContext, problems: Problem[]): void {
  const report = (message: string): number => problems.push({ index: entry.index, message, job });
  try {
    const { workers, warnings } = readWorkerLine(entry.text, context);
    for (const warning of warnings) report(warning);
    for (const worker of workers.filter(({ prep }) => prep === job)) {
      report(`${job} cannot be its own prep; name another job. The worker runs with no prep.`);
      delete worker.prep;
    }
    entry.workers = workers;
  } catch (error) {
    report(skipMessage(error, job));
  }
}

function readAssignment({ index, text }: Entry, roster: ParsedRoster, context: LineContext): void {
  const [, label = '', value = ''] = NAME_THEN_VALUE.exec(text) ?? [];
  const [member, job] = [label.trim().toLowerCase(), jobName(value)];
  try {
    if (!member) throw new Unreadable('write "<member>: <job>" or "<member>: <tool>".');
    const isJob = roster.jobs.has(job) || kindInName(job) || !(namesTool(value, context.tools) || /[,:]/.test(value));
    roster.team.push(isJob ? { member, job } : { member, worker: readWorkerLine(value, context).workers[0] });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    roster.problems.push({ index, message: `${error.message} This line does nothing.`, job: TEAM });
  }
}

export function skipMessage(error: unknown, job: string): string {
  if (error instanceof Unreadable) return `${error.message} ${job} skips this worker.`;
  throw error;
}

export function noSuchPrep(name: string): string {
  return `"${name}" is no job, so it cannot be a prep; name one such as search.`;
}
