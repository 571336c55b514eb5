import type { Author, Judgement } from './turn-records.ts';

/**
 * `held` is kept on its branch for a person. `pushed` is on the remote's branch. `draft` and `queued` are pull
 * requests: a draft, and one that waits to be merged.
 */
export type BuildOutcome = 'merged' | 'pushed' | 'draft' | 'queued' | 'held' | 'failed';

export type LandMode = 'branch' | 'merge' | 'push' | 'pr';

export interface BuildRecord {
  /** The build command that this was part of. */
  build: string;
  /** `null` while the build is going on. */
  outcome: BuildOutcome | null;
  /** Why it did not land, and the way out. */
  reason: string | null;
  /** Set when atris was killed or cancelled, so that `build --resume` goes on with it. */
  interrupted: boolean;
  /** Set when it is held until a person approves exactly `commit`. */
  needsApproval: boolean;
  land: LandMode;
  /** The branch to land on, and the commit that the work started from. */
  target: string;
  base: string;
  /** Holds the work, if there was any. */
  branch: string | null;
  /** The commit that landed, or else the one on `branch`. */
  commit: string | null;
  /** What each worker was given and has left. There are several with `--best-of`, and after a revision. */
  drafts: Draft[];
  /** After `task revise`, the earlier work that this build goes on from. */
  sentBack?: Draft;
  /** The check that the build had to pass. Landing the work later takes the same one. */
  verify: string | null;
  /** Branches with what workers had done when they went down. */
  partial: string[];
  checks: CheckRecord[];
  /** Set once the work is proven. */
  evidence: Evidence | null;
  /** The latest word of the judge stage. */
  judgement?: Judgement;
  /** The team's member whose work it is. */
  member?: string;
  /** The id of its latest turn. */
  turn?: string;
  pullRequest: string | null;
  /** Set when the build asked for a draft, which holds too if `land` opens the pull request later. */
  opensDraft?: boolean;
  /** What a person should know, though it decided nothing. */
  warnings: string[];
  /** The ids of the engine runs. */
  runs: string[];
}

/** One worker's go at a task. */
export interface Draft {
  base: string;
  /** Set when it redoes an earlier draft, which conflicted or was found wanting. */
  revises?: 'conflict' | 'findings';
  /** Those whose work is in it. None of them may judge it. */
  authors?: Author[];
  /** Set when exactly `commit` needs no further judge. */
  isJudged?: boolean;
  /** Set while the work folder may hold the only copy of some work. */
  worktree: string | null;
  /** Its latest engine run. */
  run: string | null;
  branch: string | null;
  commit: string | null;
  /** Why it cannot land without a person's look. */
  doubt: string | null;
  /** Set when its engine ran to the end. */
  isFinished?: boolean;
  /** Who approved exactly `commit`. */
  approvedBy?: string;
  /** Set on the one that is the task's work. */
  isChosen?: boolean;
  /** Set when a person has added commits to the branch, which must then outlast the landing. */
  keepsBranch?: boolean;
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
  /** Set when the command is the setup, which failed before the check could run. */
  isSetup?: boolean;
  /** Set when the commit is the change with the base's tests put back. */
  restored?: boolean;
  /** The log of a failure on the very same bytes. */
  flake?: string;
  /** Set when it is the result of an earlier run on the same bytes. */
  cached?: boolean;
}

export interface Evidence {
  /** `green` is all that can be said after a flake, or where the base's result is unknown or another change may have mended it. */
  kind: 'red-to-green' | 'still-green' | 'green';
  /** What was red. */
  red: 'base' | 'new-tests' | null;
  /** The tree that passed. The evidence holds for no other. */
  tree: string;
  /** The existing tests and parts of the check that the change alters. */
  altered: string[];
  /** Who let it land without the base's versions of those. */
  approvedBy: string | null;
  /** The check of the base, and of the base with only the new tests. */
  base: CheckRecord | null;
  newTests: CheckRecord | null;
}
