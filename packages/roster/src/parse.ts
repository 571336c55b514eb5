import type { JobKind } from '@atris/core';
import { type Candidate, jobName, kindInName, kindOfWord } from '@atris/selector';
import { type RenderedLine, renderedLines } from './markdown-lines.ts';
import { Unreadable } from './tools.ts';
import { type LineContext, namesTool, readWorkerLine, startsWithField } from './worker-line.ts';

const TEAM = 'team';
const LIKE = /\(\s*like:?\s+([^)]*)\)/i;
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
    } else {
      roster.jobs.set(name, { ...section, kind });
      for (const entry of entries) readEntry(entry, name, context, problems);
    }
  }
  for (const entry of sections.filter(({ name }) => name === TEAM).flatMap(({ entries }) => entries))
    readAssignment(entry, roster, context);
  return roster;
}

/** Groups the lines under their headings, without reading any worker yet. */
function outline(lines: readonly RenderedLine[], { tools }: LineContext): Pick<ParsedRoster, 'sections' | 'problems'> {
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
      (startsWithField(text) || (kind === 'prose' && follows.entry.text.endsWith(',')))
    ) {
      follows.entry.text += `, ${text}`;
      follows.entry.lines.push(index);
    } else if (!inList && readTitle(label).kind && (kindOfWord(jobName(label)) || namesTool(value, tools))) {
      sections.push({ ...readTitle(label), heading: line, isOneLine: true, entries: [{ ...entry, text: value }] });
    } else if (current && (kind === 'bullet' || (current.name === TEAM && label))) {
      current.entries.push(entry);
      previous = { entry, line };
    } else if (current?.kind ? isWorkerWithoutBullet(text, tools) : kind === 'bullet' && namesTool(text, tools)) {
      const fix = current
        ? `start it with "- " if it is a worker of ${current.name}`
        : 'put it under a heading such as "## build"';
      problems.push({ index, message: `this line names a tool but sets no worker; ${fix}.`, job: current?.name });
    }
  }
  return { sections, problems };
}

/** A sentence that begins with a tool's name is prose. The name alone, with fields, or in a table is a slip. */
function isWorkerWithoutBullet(text: string, tools: LineContext['tools']): boolean {
  const [first = '', second] = text
    .replace(/^\|/, '')
    .split(/[,|]/)
    .map((part) => part.trim());
  return Boolean(tools.named(first)) && (!second || text.startsWith('|') || startsWithField(second));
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
