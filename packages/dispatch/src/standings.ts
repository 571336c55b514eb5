import type { Effort, JobKind, Outcome } from '@atris/core';
import {
  type Assessment,
  assess,
  type Job,
  knownJobs,
  listsFor,
  type Promotion,
  select,
  suggestPromotion,
  type WorkerState,
} from '@atris/selector';
import type { DispatchContext } from './context.ts';
import { NOT_OFFERED, Readiness } from './readiness.ts';
import { recentRuns, recordIn, sourcesOf } from './sources.ts';

export interface WorkerStanding {
  engine: string;
  model: string | null;
  effort: Effort | null;
  maxMinutes: number | null;
  prep: string | null;
  /** YYYY-MM-DD. */
  until: string | null;
  state: WorkerState;
  reason: string | null;
  returnsAt: string | null;
  /** Its newest runs of the last seven days. */
  record: { runs: number; outcomes: Partial<Record<Outcome, number>>; medianMs: number | null };
}

export interface JobStanding {
  name: string;
  kind: JobKind;
  /** The source of `workers`: the nearest that has any. */
  layer: string;
  workers: WorkerStanding[];
  /** Who would take the job now. It is from a later layer when none of `workers` is ready. */
  lead: { engine: string; model: string | null; layer: string } | null;
  promotion: Promotion | null;
}

/** Every job with its workers as they stand now. */
export function standings(context: DispatchContext): Promise<JobStanding[]> {
  const sources = sourcesOf(context);
  const readiness = {
    reads: new Readiness(context, { writes: false }),
    writes: new Readiness(context, { writes: true }),
  };
  const standingOf = async (job: Job): Promise<JobStanding> => {
    const facts = readiness[job.kind === 'build' ? 'writes' : 'reads'].facts();
    let team: Assessment[] = [];
    let layer = '';
    for (const list of listsFor(job, sources)) {
      const candidates = await list.source.candidatesFor(list.job);
      team = (await Promise.all(candidates.map((candidate) => assess(candidate, list, facts)))).filter(
        ({ reason }) => reason !== NOT_OFFERED,
      );
      layer = list.source.layer;
      if (team.length > 0 || !list.source.general) break;
    }
    const { chosen } = await select(job, sources, facts);
    return {
      ...job,
      layer,
      workers: team.map((assessment) => workerStanding(context, assessment)),
      lead: chosen
        ? { engine: chosen.candidate.engine, model: chosen.candidate.model ?? null, layer: chosen.source.layer }
        : null,
      // The router reorders itself.
      promotion: (team[0]?.source.general ? undefined : suggestPromotion(team, recordIn(context.store))) ?? null,
    };
  };
  return Promise.all(knownJobs(sources).map(standingOf));
}

function workerStanding(
  { store }: DispatchContext,
  { candidate, job, state, reason, returnsAt }: Assessment,
): WorkerStanding {
  const { engine, model = null, effort = null, maxSeconds, prep = null, until } = candidate;
  const runs = recentRuns(store, job, candidate);
  const outcomes: WorkerStanding['record']['outcomes'] = {};
  for (const { outcome } of runs) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  const times = runs.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b);
  return {
    engine,
    model,
    effort,
    maxMinutes: maxSeconds ? maxSeconds / 60 : null,
    prep,
    until: until && until !== 'unknown' ? until : null,
    state,
    reason,
    returnsAt: returnsAt ? new Date(returnsAt).toISOString() : null,
    record: { runs: runs.length, outcomes, medianMs: times[times.length >> 1] ?? null },
  };
}
