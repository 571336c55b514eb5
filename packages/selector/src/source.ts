import type { Effort, JobKind } from '@atris/core';

/** A worker as a source names it. */
export interface Candidate {
  engine: string;
  model?: string;
  effort?: Effort;
  maxSeconds?: number;
  /** The job whose lead writes a brief first. */
  prep?: string;
  /** The last local day on which it works, as YYYY-MM-DD, or `unknown` for a date that names no such day. */
  until?: string;
}

export interface Job {
  name: string;
  kind: JobKind;
}

/** One opinion on who does what: a roster, the switched default, the router. */
export interface Source {
  layer: string;
  /** Set when it has an answer for every job. It is then asked after all that set the job by name. */
  general?: boolean;
  /** Set when atris, not the user, named the candidates. */
  automatic?: boolean;
  /** The jobs that it sets by name. */
  jobs(): readonly Job[];
  /** What the user should mend in it, as far as it bears on these jobs. */
  complaints?(jobs: readonly string[]): Promise<string[]>;
  /** Best first. */
  candidatesFor(job: Job): Promise<readonly Candidate[]>;
}
