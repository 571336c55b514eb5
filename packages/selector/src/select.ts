import { localTime } from '@atris/core';
import { jobName, KINDS, kindInName } from './jobs.ts';
import type { Candidate, Job, Source } from './source.ts';

export type WorkerState = 'ready' | 'cooling' | 'expired' | 'unavailable';

export interface Cooling {
  engine: string;
  /** `null` cools the whole engine, and "" the worker that names no model. */
  model: string | null;
  /** Milliseconds since the epoch. */
  until: number;
  reason: string;
}

/** All that the selector knows of the machine. */
export interface Facts {
  now: number;
  coolings: readonly Cooling[];
  /** Why a candidate cannot run here. It is asked no more than needed, since it may load an adapter. */
  obstacle(candidate: Candidate, source: Source): Promise<string | undefined>;
}

export interface Assessment {
  candidate: Candidate;
  source: Source;
  /** The job that the source lists it under. */
  job: string;
  state: WorkerState;
  /** Why it is not ready. */
  reason: string | null;
  /** When a cooling worker is ready again. */
  returnsAt: number | null;
}

export interface Choice {
  chosen: Assessment | undefined;
  /** Those ahead of it, each with its reason. */
  passedOver: Assessment[];
}

/** `undefined` when no source sets the job and its name does not say its kind. */
export function resolveJob(written: string, sources: readonly Source[]): Job | undefined {
  const name = jobName(written);
  const kind = kindInName(name);
  return knownJobs(sources).find((job) => job.name === name) ?? (kind && { name, kind });
}

/** The jobs that the sources set, then the kinds that they leave out. */
export function knownJobs(sources: readonly Source[]): Job[] {
  const all = [...sources.flatMap((source) => source.jobs()), ...KINDS.map((kind) => ({ name: kind, kind }))];
  const byName = new Map<string, Job>();
  for (const job of all) if (!byName.has(job.name)) byName.set(job.name, job);
  return [...byName.values()];
}

/** The lists to try in turn: the job in each source that sets it, then its kind's job, then the sources for any job. */
export function listsFor(job: Job, sources: readonly Source[]): { source: Source; job: Job }[] {
  const setting = (wanted: Job): { source: Source; job: Job }[] =>
    sources
      .filter((source) => source.jobs().some(({ name }) => name === wanted.name))
      .map((source) => ({ source, job: wanted }));
  return [
    ...setting(job),
    ...(job.name === job.kind ? [] : setting({ name: job.kind, kind: job.kind })),
    ...sources.filter(({ general }) => general).map((source) => ({ source, job })),
  ];
}

/** The first ready worker. Lists never merge, but one with no ready worker falls through to the next. */
export async function select(job: Job, sources: readonly Source[], facts: Facts): Promise<Choice> {
  const passedOver: Assessment[] = [];
  for (const list of listsFor(job, sources)) {
    for (const candidate of await list.source.candidatesFor(list.job)) {
      const assessment = await assess(candidate, list, facts);
      if (assessment.state === 'ready') return { chosen: assessment, passedOver };
      if (!passedOver.some((other) => isSameWorker(other.candidate, candidate))) passedOver.push(assessment);
    }
  }
  return { chosen: undefined, passedOver };
}

export async function assess(
  candidate: Candidate,
  { source, job }: { source: Source; job: Job },
  facts: Facts,
): Promise<Assessment> {
  const as = (state: WorkerState, reason: string | null, returnsAt: number | null = null): Assessment => ({
    candidate,
    source,
    job: job.name,
    state,
    reason,
    returnsAt,
  });
  const { engine, model = '', until } = candidate;
  if (until === 'unknown') return as('expired', 'its end date has no year');
  if (until && until < localDay(facts.now)) return as('expired', `it ended on ${until}`);

  const obstacle = await facts.obstacle(candidate, source);
  if (obstacle) return as('unavailable', obstacle);
  const [longest] = facts.coolings
    .filter((cooling) => cooling.engine === engine && (cooling.model ?? model) === model && cooling.until > facts.now)
    .sort((a, b) => b.until - a.until);
  return longest ? as('cooling', longest.reason, longest.until) : as('ready', null);
}

export function isSameWorker(a: Candidate, b: Candidate): boolean {
  return a.engine === b.engine && a.model === b.model;
}

export function localDay(time: number): string {
  return localTime(time).slice(0, 10);
}
