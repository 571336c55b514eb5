import type { AllowedCommand, Approver, Listener, PlannedTask } from '@atris/core';
import type { Answer, Limits, Lineup, Worker } from '@atris/dispatch';
import type { TurnRecord } from '@atris/store';
import type { BranchAt, Repository } from '@atris/workspace';
import type { Floor } from '../heuristics/index.ts';
import type { AccessNeeds } from '../permissions.ts';
import type { Change, Proof } from '../proof.ts';
import type { Turn } from '../turn.ts';
import type { Scope } from './scope.ts';

export interface PlanOrder {
  turn: Turn;
  tasks: readonly PlannedTask[];
  lineup: Lineup;
  repository: Repository;
  base: string;
  check: string | undefined;
  floor: Floor | undefined;
}

export interface PlanResult {
  /** The work of all the tasks that finished, as one commit on the base. Absent when there is none. */
  work?: BranchAt;
  runs: Answer[];
  /** The workers' reports. */
  text: string;
  /** Set when a task did not finish: why, and where its work is. */
  failure?: string;
}

/** What a turn needs of the fleet, which has the worktrees. */
export interface Workshop {
  prove(turn: Turn, change: Change, check: string): Promise<Proof>;
  runPlan(order: PlanOrder): Promise<PlanResult>;
}

export interface CheckoutTurnOptions {
  workshop: Workshop;
  limitsFor(worker: Worker): Limits;
  /** Defaults to the project's evident test command. */
  verify?: string;
  /** The check that was named for this very turn, which even a bare one must pass. */
  askedCheck?: string;
  quickVerify?: string;
  allow: readonly AllowedCommand[];
  offerEveryday?: AccessNeeds['offer'];
  /** Without this, whatever would be asked is refused. */
  approve?: Approver['approve'];
  /** Asked after routing and before anything runs. A no cancels the turn. */
  confirmScope?(scope: Scope): Promise<boolean>;
  /** The turns before this one in its conversation, oldest first. */
  earlier?: readonly TurnRecord[];
  onEvent?: Listener;
}
