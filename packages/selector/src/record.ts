import type { Outcome } from '@atris/core';
import type { Assessment } from './select.ts';
import type { Candidate, Job } from './source.ts';

const JUDGED_RUNS = 5;
const LEAD_MINIMUM = 3;
const BACKUP_MINIMUM = 2;
const POOR_RATE = 0.5;
const CLEAR_LEAD = 0.25;

/** A worker's recent outcomes at a job, newest first. */
export type RecordOf = (job: string, candidate: Candidate) => readonly Outcome[];

/** What an adapter says of its engine. Lower ranks are better. */
export interface Strengths {
  id: string;
  rank: number;
  /** Ranks for the jobs that it is especially good at, by job or kind. */
  strengths?: Readonly<Record<string, number>>;
}

export interface Form {
  runs: number;
  landed: number;
}

/** A spent or logged-out account says nothing about the worker's skill. */
function formOf(outcomes: readonly Outcome[]): Form {
  const judged = outcomes.filter((outcome) => outcome !== 'credit out').slice(0, JUDGED_RUNS);
  return { runs: judged.length, landed: judged.filter((outcome) => outcome === 'landed').length };
}

const rate = ({ runs, landed }: Form): number => landed / runs;
const isPoor = (form: Form): boolean => form.runs >= LEAD_MINIMUM && rate(form) < POOR_RATE;

/** The router's order: by declared strength, with those whose record is poor moved behind the rest. */
export function route(engines: readonly Strengths[], { name, kind }: Job, recordOf: RecordOf): Candidate[] {
  return engines
    .map(({ id, rank, strengths }) => ({
      engine: id,
      rank: strengths?.[name] ?? strengths?.[kind] ?? rank,
      poor: Number(isPoor(formOf(recordOf(name, { engine: id })))),
    }))
    .sort((a, b) => a.poor - b.poor || a.rank - b.rank)
    .map(({ engine }) => ({ engine }));
}

export interface Promotion {
  lead: Candidate;
  leadForm: Form;
  backup: Candidate;
  backupForm: Form;
}

/** The backup that should lead, when the record clearly says so. */
export function suggestPromotion(team: readonly Assessment[], recordOf: RecordOf): Promotion | undefined {
  const [lead, ...backups] = team
    .filter(({ state }) => state === 'ready' || state === 'cooling')
    .map(({ candidate, job, state }) => ({ candidate, state, form: formOf(recordOf(job, candidate)) }));
  if (!lead || !isPoor(lead.form)) return undefined;
  const [best] = backups
    .filter(
      ({ state, form }) =>
        state === 'ready' && form.runs >= BACKUP_MINIMUM && rate(form) - rate(lead.form) >= CLEAR_LEAD,
    )
    .sort((a, b) => rate(b.form) - rate(a.form));
  return best && { lead: lead.candidate, leadForm: lead.form, backup: best.candidate, backupForm: best.form };
}
