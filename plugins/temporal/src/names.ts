/** All that the workflow's history holds about a draft. */
export interface Order {
  id: string;
  taskQueue: string;
}

export type Outcome = { tryNumber: number } | { failure: string };

export interface WorkerActivities {
  writeDraft(id: string): Promise<number>;
}

export interface BuilderActivities {
  report(id: string, outcome: Outcome): Promise<void>;
}

/** One run of an engine may be given a week, and a build has many. This only clears away what a killed build leaves. */
export const BUILD_LIFETIME = '90 days';

export function draftQueue(repository: string, engine: string | undefined): string {
  return engine ? `atris/${repository}/engine/${engine.toLowerCase()}` : `atris/${repository}/any`;
}
