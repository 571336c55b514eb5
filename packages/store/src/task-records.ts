import type { BuildRecord } from './build-records.ts';

export type TaskStatus = 'open' | 'claimed' | 'review' | 'done' | 'failed';

export interface Task {
  /** Three letters from the project's folder, and the number: `APP-7`. */
  id: string;
  number: number;
  /** As typed, with any `Done:` and `Check:` parts. */
  title: string;
  verify: string | null;
  status: TaskStatus;
  createdAt: string;
  /** The ids of the tasks whose results it starts from. */
  after: string[];
  /** Who has claimed it, by hand. */
  claimedBy: string | null;
  /** Present when a person must approve a plan before it is built. */
  plan: { text: string | null; approvedBy: string | null } | null;
  /** What a person wants changed, oldest first. */
  revisions: string[];
  tags: string[];
  /** Who gets it first from `task next`. */
  delegatedTo: string | null;
  /** What whoever did it by hand offers as proof. atris has not checked it. */
  proof: string | null;
  /** Its feature packet, as a path from the project's root. */
  packet: string | null;
  /** Tasks in other workspaces. Only their addresses are kept, so nothing goes stale. */
  links: { workspace: string; id: string }[];
  /** Tells which checklist item it came from, so that a second import knows it. */
  importKey: string | null;
  /** The latest build. */
  build: BuildRecord | null;
}

export interface TaskEvent {
  /** The task's id. */
  task: string;
  at: string;
  /** `null` when it is atris itself. */
  actor: string | null;
  note: string;
}
