import type { Access, Approver, Environment, Listener, Receipt } from '@atris/core';
import type { Limits } from '@atris/runner';
import type { Worker } from './worker.ts';

export type Lane = 'auto' | 'cli' | 'acp';

/** One run, as dispatch is asked for it. */
export interface Job {
  kind: Receipt['kind'];
  worker: Worker;
  prompt: string;
  /** For lists. Defaults to the start of the prompt. */
  title?: string;
  /** What a prep is told of the job. Defaults to the prompt. */
  subject?: string;
  /** What became of the prep. */
  prep?: string;
  task?: string;
  cwd: string;
  /** Defaults to the caller's. */
  env?: Environment;
  tempDir?: string;
  access: Access;
  approver?: Approver;
  lane?: Lane;
  /** Set when the user may continue it. `resume` is the engine's session that it continues itself. */
  conversation?: { seat: number; resume?: string };
  limits: Limits;
  signal?: AbortSignal;
  onEvent?: Listener;
}

export interface Answer extends Receipt {
  /** What the engine said after its last tool call. */
  text: string;
  /** Set when `text` holds only the first 4 MB. The log in `dir` holds all of it. */
  textTruncated: boolean;
  /** Set when the worker went down and nobody could take over: each worker with its reason. */
  nobodyLeft?: string;
  attempts: { engine: string; status: Receipt['status'] }[];
}
