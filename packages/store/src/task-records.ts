export type TaskStatus = 'open' | 'claimed' | 'review' | 'done' | 'failed';

/** `held` is kept on its branch for a person. */
export type BuildOutcome = 'merged' | 'held' | 'failed';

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

export interface BuildRecord {
  /** `null` while the build is going on. */
  outcome: BuildOutcome | null;
  /** Why it did not land, and the way out. */
  reason: string | null;
  /** The branch to land on, and its commit when the build started. */
  target: string;
  base: string;
  /** Holds the engine's work, if there was any. */
  branch: string | null;
  /** The commit that landed, or else the one on `branch`. */
  commit: string | null;
  /** Set while the work folder may hold the only copy of some work. */
  worktree: string | null;
  /** The check that the build had to pass. Landing the work later takes the same one. */
  verify: string | null;
  /** Branches with what workers had done when they went down. */
  partial: string[];
  checks: CheckRecord[];
  /** The ids of the engine runs. */
  runs: string[];
}

export interface CheckRecord {
  command: string;
  /** The commit whose clean checkout was checked. */
  commit: string;
  status: 'passed' | 'failed' | 'timeout' | 'unstartable' | 'cancelled';
  exitCode: number | null;
  elapsedMs: number;
  /** The end of the output. `log` has all of it. */
  output: string;
  log: string;
}

export interface TaskEvent {
  /** The task's id. */
  task: string;
  at: string;
  /** `null` when it is atris itself. */
  actor: string | null;
  note: string;
}
