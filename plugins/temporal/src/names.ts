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

export function draftQueue(repository: string, engine: string | undefined): string {
  return engine ? `atris/${repository}/engine/${engine.toLowerCase()}` : `atris/${repository}/any`;
}
