import type { PlannedTask, Stage, Tier } from '@atris/core';
import type { CheckRecord } from './build-records.ts';

export type PermissionMode = 'ask' | 'auto-edit' | 'bypass' | 'readonly';

/** Who wrote or judged something. `model` is the one that answered, or failing that the one asked for. */
export interface Author {
  engine: string;
  model: string | null;
}

export interface Judgement {
  /** `unjudged` means that a judge was due and none gave a valid verdict. */
  verdict: 'approved' | 'rejected' | 'unjudged' | 'skipped';
  /** The judge's reasoning, or why there is no verdict. */
  reason: string;
  /** What is wrong or still to do. */
  findings: string[];
  confidence: number | null;
  judge: Author | null;
}

export interface Spending {
  /** `null` when no run's cost is known. */
  usd: number | null;
  isEstimate: boolean;
  /** How many runs are left out of `usd`, since their cost is unknown. */
  unknownRuns: number;
}

/** The checkout before and after a turn, as git trees. */
export interface TurnSnapshot {
  before: string;
  /** `null` until the turn has ended. */
  after: string | null;
  /** By path, the blobs with the exact bytes of files that git converts on the way in. */
  exact: Record<string, string>;
  /** By path, the permissions of uncommitted files that are private, read-only or executable. */
  modes?: Record<string, number>;
  emptyFolders?: string[];
  /** A blob that lists the files and folders that were left out, since they may be many. */
  leftOut?: string;
  /** Ignored files that went during the turn, and so may be among the files that it seems to have added. */
  vanished: string[];
  isUndone: boolean;
}

export interface TurnRecord {
  id: string;
  /** The id of the first turn of its conversation. `null` for a build, which has `task`. */
  conversation: string | null;
  task: string | null;
  root: string;
  /** Its start, for a very long one. The folder of the worker's run has all of it. */
  prompt: string;
  startedAt: string;
  elapsedMs: number | null;
  /** `interrupted` means that its atris process died. */
  status: 'running' | 'interrupted' | 'ok' | 'failed' | 'cancelled';
  /** Why the status is not `ok`. */
  reason: string | null;
  mode: PermissionMode;
  kind: 'simple' | 'task';
  tier: Tier;
  /** Why the work was lifted to `precise`. `isMet` is `null` for a model of no known tier. */
  floor: { area: string; evidence: string; isMet: boolean | null } | null;
  /** Every pass through a stage, in the order in which they began. */
  trail: Stage[];
  /** Present when the work was split into several tasks. */
  plan: PlannedTask[] | null;
  judgement: Judgement | null;
  checks: CheckRecord[];
  /** What a person should know, though it decided nothing. */
  warnings: string[];
  changes: { path: string; added: number | null; removed: number | null }[];
  /** The worker's last words, which prove nothing. */
  text: string;
  spending: Spending;
  snapshot: TurnSnapshot | null;
  /** The worker's own session, where it has one that can be continued. */
  session: { engine: string; id: string } | null;
}
