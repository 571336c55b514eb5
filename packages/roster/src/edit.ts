import { isDeepStrictEqual } from 'node:util';
import type { JobKind } from '@atris/core';
import { type Candidate, isSameWorker, kindInName } from '@atris/selector';
import { LineEditor } from './line-editor.ts';
import { type Entry, LIKE, parseRoster, type Section } from './parse.ts';
import { Unreadable } from './tools.ts';
import { type LineContext, writeWorkerLine } from './worker-line.ts';

export type Edit =
  /** The old lead becomes the first backup, unless it is the same tool, whose line is rewritten. */
  | { action: 'lead' | 'add' | 'backup'; worker: Candidate }
  /** A model or an effort narrows the match. */
  | { action: 'promote' | 'remove'; worker: Candidate }
  | { action: 'clear' };

export interface JobEdit {
  job: string;
  kind: JobKind;
  edit: Edit;
}

const decode = (file: Buffer): string => new TextDecoder().decode(file);

/** The file with one change to one job. Throws `Unreadable` with the reason if it cannot be made. */
export async function editRoster(file: Buffer, change: JobEdit, context: LineContext): Promise<Buffer> {
  const otherJobs = (bytes: Buffer): unknown[] =>
    [...parseRoster(decode(bytes), context).jobs.values()]
      .filter(({ name }) => name !== change.job)
      .map(({ name, entries }) => [name, entries.flatMap(({ workers }) => workers)]);
  const edited = await applyEdit(file, change, context);
  // What a line means depends on the lines around it.
  if (isDeepStrictEqual(otherJobs(file), otherJobs(edited))) return edited;
  throw new Unreadable(`a change to ${change.job} would change how another job in this file reads; edit it by hand.`);
}

async function applyEdit(file: Buffer, change: JobEdit, context: LineContext): Promise<Buffer> {
  const { job, kind, edit } = change;
  const { sections, jobs } = parseRoster(decode(file), context);
  const own = sections.filter(({ name, heading, isOneLine }) => name === job && (isOneLine || heading.depth > 1));
  const section = jobs.get(job) ?? own[0];
  const editor = new LineEditor(file);

  if (edit.action === 'clear') {
    for (const each of own) removeSection(editor, each);
    return editor.toBuffer();
  }
  if (!section || section.isOneLine || section.kind !== kind) {
    openSection(editor, { section, sections }, change);
    const opened = editor.toBuffer();
    const result = parseRoster(decode(opened), context).jobs.get(job);
    if (result?.kind !== kind || result.isOneLine)
      throw new Unreadable(`atris cannot find a place for "## ${job}" in this file; edit it by hand.`);
    return applyEdit(opened, change, context);
  }

  const crowded = section.entries.filter(
    ({ workers }) => workers.length > 1 && workers.some(({ engine }) => engine === edit.worker.engine),
  );
  if (crowded.length > 0) {
    for (const entry of crowded) splitEntry(editor, entry);
    return applyEdit(editor.toBuffer(), change, context);
  }

  const real = (worker: Candidate): Promise<Candidate> => context.tools.check(worker, undefined).catch(() => worker);
  const wanted = await real(edit.worker);
  const listed = await Promise.all(
    section.entries.map(async (entry) => ({ entry, worker: entry.workers[0] && (await real(entry.workers[0])) })),
  );
  const matching = (isMatch: (worker: Candidate) => boolean): Entry[] =>
    listed.flatMap(({ entry, worker }) => (worker && isMatch(worker) ? entry : []));

  if (edit.action === 'promote' || edit.action === 'remove') {
    const { engine, model, effort } = wanted;
    const found = matching(
      (other) => other.engine === engine && (!model || other.model === model) && (!effort || other.effort === effort),
    );
    if (found.length === 0) throw new Unreadable(`${job} has no readable line for ${writeWorkerLine(edit.worker)}.`);
    if (edit.action === 'promote') promote(editor, section, found);
    else if (found.length === section.entries.length) removeSection(editor, section);
    else for (const entry of found) removeEntry(editor, entry);
  } else {
    // A line goes only if the new one says all that it said. Added at the end, the new one must say just the same.
    const fields = (worker: Candidate): (keyof Candidate)[] =>
      (Object.keys(worker) as (keyof Candidate)[]).filter((key) => worker[key]);
    const isTwin = (other: Candidate): boolean =>
      edit.action === 'add'
        ? writeWorkerLine(other) === writeWorkerLine(wanted)
        : isSameWorker(other, wanted) && fields(other).every((key) => wanted[key]);
    const twins = matching(isTwin);
    if (edit.action !== 'add' || twins.length === 0)
      place(editor, section, edit, { twins, sameTool: matching(({ engine }) => engine === wanted.engine) });
  }
  return editor.toBuffer();
}

function place(
  editor: LineEditor,
  { entries, heading }: Section,
  edit: Edit & { worker: Candidate },
  { twins, sameTool }: Record<'twins' | 'sameTool', Entry[]>,
): void {
  const [lead, last] = [entries.find(({ workers }) => workers.length > 0), entries.at(-1)];
  const lineBeside = (entry: Entry | undefined): string =>
    (entry ? editor.markerAt(entry.index) : '- ') + writeWorkerLine(edit.worker);
  const rewritten = edit.action === 'lead' && lead && sameTool.includes(lead) && lead;
  if (edit.action === 'backup' && (!lead || twins.includes(lead)))
    throw new Unreadable('a backup needs another worker to lead; name that one too.');

  for (const twin of twins) removeEntry(editor, twin);
  if (rewritten) {
    removeEntry(editor, rewritten);
    editor.rewrite(rewritten.index, lineBeside(rewritten));
  } else if (edit.action === 'lead' && lead) {
    editor.insertBefore(lead.index, lineBeside(lead));
  } else {
    const above = edit.action === 'backup' ? lead : last;
    const after = above?.lines.at(-1) ?? heading.index + heading.length - 1;
    // Text just below a bullet would be read as more of it.
    editor.insertAfter(after, lineBeside(above), ...(!above && editor.isText(after + 1) ? [''] : []));
  }
}

function promote(editor: LineEditor, { entries: [lead] }: Section, found: readonly Entry[]): void {
  const [entry] = found;
  if (lead && entry && entry !== lead) for (const line of entry.lines) editor.moveBefore(line, lead.index);
}

/** Gives the job a heading of the right kind, and brings along the workers of its one-line form. */
function openSection(
  editor: LineEditor,
  { section, sections }: { section: Section | undefined; sections: Section[] },
  { job, kind }: JobEdit,
): void {
  const title = kindInName(job) === kind ? job : `${job} (like ${kind})`;
  if (section && !section.isOneLine) {
    const { index, depth, length, text } = section.heading;
    const retitled = `${text.replace(LIKE, '').trim()} (like ${kind})`;
    editor.rewrite(index, length === 1 ? `${'#'.repeat(depth)} ${retitled}` : retitled);
    return;
  }
  const workers = section?.entries.flatMap((entry) => entry.workers) ?? [];
  if (section && (workers.length === 0 || workers.some(({ until }) => until === 'unknown'))) {
    throw new Unreadable(
      `line ${section.heading.index + 1} sets ${job} and has a mistake; correct it, or use --clear first.`,
    );
  }
  if (section) removeSection(editor, section);
  const team = sections.find(({ name }) => name === 'team')?.heading.index;
  const index = team ?? editor.length;
  const gap = index > 0 && !editor.isBlank(index - 1) ? [''] : [];
  editor.insertBefore(
    index,
    ...gap,
    `## ${title}`,
    ...workers.map((worker) => `- ${writeWorkerLine(worker)}`),
    ...(team === undefined ? [] : ['']),
  );
}

/** Gives each worker of a line with a `backup` a line of its own, so that one can change without the other. */
function splitEntry(editor: LineEditor, entry: Entry): void {
  if (entry.workers.some(({ until }) => until === 'unknown'))
    throw new Unreadable(`line ${entry.index + 1} has a date with no year; correct it first.`);
  const [first = '', ...rest] = entry.workers.map((worker) => editor.markerAt(entry.index) + writeWorkerLine(worker));
  removeEntry(editor, entry);
  editor.rewrite(entry.index, first);
  editor.insertAfter(entry.lines.at(-1) ?? entry.index, ...rest);
}

/** Its prose and comments stay. */
function removeSection(editor: LineEditor, { heading, entries }: Section): void {
  for (let line = 0; line < heading.length; line += 1) editor.remove(heading.index + line);
  for (const entry of entries) removeEntry(editor, entry);
}

function removeEntry(editor: LineEditor, { lines }: Entry): void {
  for (const line of lines) editor.remove(line);
}
