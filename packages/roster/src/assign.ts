import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { AtrisError, type JobKind } from '@atris/core';
import { type Candidate, jobName, kindInName, kindOfWord, localDay } from '@atris/selector';
import { type Leases, PRIVATE_FILE, replaceFile } from '@atris/store';
import { type Edit, editRoster } from './edit.ts';
import { type Layer, type Places, type RosterFile, readRosterFile, rosterFiles, SIZE_LIMIT_BYTES } from './files.ts';
import { noSuchPrep, parseRoster } from './parse.ts';
import { Unreadable } from './tools.ts';
import { type LineContext, readWorkerLine } from './worker-line.ts';

const LONGEST_DAYS = 36_500;

/** Values are written as in the file. */
export interface AssignRequest {
  job: string;
  /** Defaults to the project. */
  layer?: Layer;
  /** The new lead, or with `add` the new last worker. */
  tool?: string;
  model?: string;
  effort?: string;
  max?: string;
  prep?: string;
  days?: number;
  like?: string;
  add?: boolean;
  backup?: string;
  remove?: string;
  promote?: string;
  clear?: boolean;
}

export interface AssignResult extends RosterFile {
  job: string;
  changed: boolean;
}

/** Changes one job in one roster. Readers see the old file or the new, and edits at the same time take turns. */
export async function assign(
  request: AssignRequest,
  places: Places,
  leases: Leases,
  context: LineContext,
): Promise<AssignResult> {
  const files = rosterFiles(places);
  const file = fileOf(files, request.layer ?? 'project');
  return editing(file, leases, () => change(request, file, files, context));
}

/** Only a session can lack a place for its roster. */
export function fileOf(files: readonly RosterFile[], wanted: Layer): RosterFile {
  const file = files.find(({ layer }) => layer === wanted);
  if (file) return file;
  throw new AtrisError('usage', 'There is no terminal to tie a session to; set ATRIS_ROSTER_SESSION to a name.');
}

export async function editing<Result>(file: RosterFile, leases: Leases, edit: () => Promise<Result>): Promise<Result> {
  try {
    return await leases.holding(`roster:${file.path}`, edit);
  } catch (error) {
    if (error instanceof Unreadable) throw new AtrisError('usage', `${file.path} is unchanged: ${error.message}`);
    throw error;
  }
}

async function change(
  request: AssignRequest,
  file: RosterFile,
  files: readonly RosterFile[],
  context: LineContext,
): Promise<AssignResult> {
  const job = jobName(request.job);
  const before = readRosterFile(file) ?? Buffer.alloc(0);
  const layers = files.map((each) => parseRoster(new TextDecoder().decode(readRosterFile(each)), context).jobs);
  const sections = layers.map((jobs) => jobs.get(job));
  const [own, ...below] = sections.slice(files.indexOf(file));
  const kind = kindOf(job, request, (own ?? sections.find(Boolean))?.kind);
  const edits = await editsOf(
    request,
    { job, kind },
    { ...context, setsJob: (name) => layers.some((jobs) => jobs.has(name)) },
  );

  // To add to or reorder a list that a lower layer sets is to start from that list.
  const startsAfresh = own || edits[0]?.action === 'lead' || edits[0]?.action === 'clear';
  const inherited = startsAfresh ? [] : (below.find(Boolean)?.entries.flatMap(({ workers }) => workers) ?? []);
  const copies = inherited
    .filter(({ until }) => until !== 'unknown')
    .map((worker): Edit => ({ action: 'add', worker }));

  let after = before;
  for (const edit of [...copies, ...edits]) after = await editRoster(after, { job, kind, edit }, context);
  if (after.length > SIZE_LIMIT_BYTES)
    throw new Unreadable('the change would take it over the limit of 1 MB; shorten it.');
  const changed = !after.equals(before);
  if (changed) write(file, after);
  return { ...file, job, changed };
}

function kindOf(job: string, { like, clear }: AssignRequest, known: JobKind | undefined): JobKind {
  if (!job || job === 'team') throw new Unreadable(`"${job}" cannot be the name of a job.`);
  const asked = like === undefined ? undefined : kindOfWord(jobName(like));
  if (like !== undefined && (!asked || asked !== (kindOfWord(job) ?? asked))) {
    throw new Unreadable(`${job} cannot be like "${like}"; a job of your own can be like search, build or review.`);
  }
  // Clearing needs no kind.
  const kind = asked ?? known ?? kindInName(job) ?? (clear ? 'build' : undefined);
  if (kind) return kind;
  throw new Unreadable(`say what kind of job "${job}" is, with --like search, build or review.`);
}

async function editsOf(
  request: AssignRequest,
  { job, kind }: { job: string; kind: JobKind },
  context: LineContext,
): Promise<Edit[]> {
  const { tool, model, effort, max, prep, days, add, backup, remove, promote, clear } = request;
  const fields = Object.entries({
    model,
    effort,
    max,
    prep,
    until: days === undefined ? undefined : dayAfter(days, context.now),
  }).filter(([, value]) => value !== undefined);
  const actions = [tool ?? backup, remove, promote, clear || undefined].filter((action) => action !== undefined);
  if (actions.length !== 1) throw new Unreadable('give one of a tool, --backup, --remove, --promote or --clear.');
  if (tool === undefined && (add || fields.length > 0)) throw new Unreadable('name the tool that these flags are for.');
  if (add && backup !== undefined) throw new Unreadable('--add and --backup do not go together.');

  const read = (text: string): Candidate => {
    const {
      workers: [worker, another],
      warnings: [warning],
    } = readWorkerLine(text, context);
    if (!worker || another || warning) throw new Unreadable(warning ?? `"${text}" must be one worker.`);
    return worker;
  };
  const readNew = async (text: string): Promise<Candidate> => {
    const worker = read(text);
    if (worker.prep === job) throw new Unreadable(`${job} cannot be its own prep; name another job.`);
    if (worker.prep && !kindInName(worker.prep) && !context.setsJob?.(worker.prep))
      throw new Unreadable(noSuchPrep(worker.prep));
    await context.tools.check(worker, kind);
    return worker;
  };
  if (clear) return [{ action: 'clear' }];
  if (remove !== undefined) return [{ action: 'remove', worker: read(remove) }];
  if (promote !== undefined) return [{ action: 'promote', worker: read(promote) }];

  // These would end the field or the line, or open a comment.
  const unsafe =
    [tool, backup, ...fields.map(([, value]) => value)].find((value) => /[\p{Cc}`;]|<!--|-->/u.test(value ?? '')) ??
    fields.find(([, value]) => /[,()]/.test(value ?? ''))?.[1];
  if (unsafe) throw new Unreadable(`${JSON.stringify(unsafe)} has a character that a roster line cannot hold.`);
  const edits: Edit[] = [];
  if (tool !== undefined) {
    edits.push({
      action: add ? 'add' : 'lead',
      worker: await readNew([tool, ...fields.map((field) => field.join(': '))].join(', ')),
    });
  }
  if (backup !== undefined) edits.push({ action: 'backup', worker: await readNew(backup) });
  return edits;
}

export function dayAfter(days: number, now: number): string {
  if (!Number.isInteger(days) || days < 1 || days > LONGEST_DAYS)
    throw new Unreadable(`--days takes a whole number from 1 to ${LONGEST_DAYS}.`);
  const date = new Date(now);
  return localDay(date.setDate(date.getDate() + days));
}

export function write({ layer, path }: RosterFile, content: Buffer): void {
  const isProject = layer === 'project';
  mkdirSync(dirname(path), { recursive: true, mode: isProject ? 0o777 : 0o700 });
  // A link is followed, since dotfiles are often links. A cloned repository's must stay inside it.
  const target = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  if (isProject && !target.startsWith(realpathSync(dirname(dirname(path))) + sep)) {
    throw new Unreadable('it is a link that leads outside the project; edit that file by hand.');
  }
  replaceFile(target, content, statSync(target, { throwIfNoEntry: false })?.mode ?? (isProject ? 0o666 : PRIVATE_FILE));
}
