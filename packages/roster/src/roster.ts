import { utimesSync } from 'node:fs';
import { type Candidate, type Job, kindInName, type Source } from '@atris/selector';
import { type Layer, type RosterFile, readRosterFile } from './files.ts';
import { LINE_END } from './markdown-lines.ts';
import { type Assignment, noSuchPrep, type ParsedRoster, type Problem, parseRoster, skipMessage } from './parse.ts';
import type { LineContext } from './worker-line.ts';

const MOST_COMPLAINTS = 10;

export interface RosterWarning {
  file: string;
  /** From 1. */
  line: number;
  text: string;
  message: string;
}

/** One ROSTER.md, as a source for the selector. */
export class Roster implements Source {
  readonly layer: Layer;
  readonly path: string;
  readonly #lines: string[];
  readonly #parsed: ParsedRoster;
  readonly #jobs: Job[];
  readonly #context: LineContext;
  readonly #checked = new Map<string, Promise<Candidate[]>>();

  static open(file: RosterFile, context: LineContext): Roster | undefined {
    const bytes = readRosterFile(file);
    // Each reading gives a session another day.
    if (bytes && file.layer === 'session') utimesSync(file.path, new Date(), new Date());
    return bytes && new Roster(file, new TextDecoder().decode(bytes), context);
  }

  constructor({ layer, path }: RosterFile, document: string, context: LineContext) {
    this.layer = layer;
    this.path = path;
    this.#lines = document.split(LINE_END);
    this.#parsed = parseRoster(document, context);
    this.#jobs = [...this.#parsed.jobs.values()].map(({ name, kind }) => ({ name, kind }));
    this.#context = context;
  }

  get team(): readonly Assignment[] {
    return this.#parsed.team;
  }

  jobs(): readonly Job[] {
    return this.#jobs;
  }

  /** The readable lines, usable or not. Only a job that is asked for has its engines' adapters loaded. */
  candidatesFor({ name }: Pick<Job, 'name'>): Promise<Candidate[]> {
    const candidates = this.#checked.get(name) ?? this.#check(name);
    this.#checked.set(name, candidates);
    return candidates;
  }

  /** Those that bear on these jobs, or with no argument all. */
  async warnings(jobs?: readonly string[]): Promise<RosterWarning[]> {
    for (const name of jobs ?? this.#parsed.jobs.keys()) await this.candidatesFor({ name });
    return this.#parsed.problems
      .filter(({ job }) => !jobs || job === undefined || jobs.includes(job))
      .sort((a, b) => a.index - b.index)
      .map(({ index, message }: Problem) => ({
        file: this.path,
        line: index + 1,
        text: this.#lines[index]?.trim().slice(0, 200) ?? '',
        message,
      }));
  }

  async complaints(jobs: readonly string[]): Promise<string[]> {
    const warnings = (await this.warnings(jobs)).slice(0, MOST_COMPLAINTS);
    return warnings.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  }

  async #check(job: string): Promise<Candidate[]> {
    const { kind, entries = [] } = this.#parsed.jobs.get(job) ?? {};
    const candidates: Candidate[] = [];
    for (const { index, workers } of entries) {
      for (const { prep, ...rest } of workers) {
        const isJob = !prep || kindInName(prep) || (this.#context.setsJob?.(prep) ?? true);
        if (!isJob)
          this.#parsed.problems.push({ index, job, message: `${noSuchPrep(prep)} The worker runs with no prep.` });
        const worker = prep && isJob ? { ...rest, prep } : rest;
        await this.#context.tools.check(worker, kind).then(
          (candidate) => candidates.push(candidate),
          (error) => this.#parsed.problems.push({ index, job, message: skipMessage(error, job) }),
        );
      }
    }
    return candidates;
  }
}
