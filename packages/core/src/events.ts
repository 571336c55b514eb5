import type { EngineEvent, Receipt } from './schemas.ts';
import type { PlannedTask, Stage } from './stages.ts';

/** What a run's log holds and its watchers see: the engine's events, and the runner's around them. */
export type RunEvent =
  | { type: 'run-start'; receipt: Receipt }
  | Exclude<EngineEvent, { type: 'activity' }>
  /** Output that is no part of the answer: stderr, and stdout that the adapter could not read. */
  | { type: 'output'; stream: 'stdout' | 'stderr'; text: string }
  | { type: 'run-end'; receipt: Receipt };

/** A step of atris's own, such as preparing a worktree or running a check. */
export interface StepEvent {
  type: 'step';
  label: string;
  /** Where a task now is. */
  stage?: 'waiting' | 'preparing' | 'working' | 'queued' | 'checking' | 'landing' | 'ended';
}

/** Sent when a stage of a turn begins, and again when it has ended. */
export interface StageEvent {
  type: 'stage';
  turn: string;
  stage: Stage;
}

/** A turn was split into these tasks. */
export interface PlanEvent {
  type: 'plan';
  tasks: PlannedTask[];
}

/** What happens in one of them. They run at the same time. */
export interface PartEvent {
  type: 'part';
  id: string;
  event: AtrisEvent;
}

export type AtrisEvent = RunEvent | StepEvent | StageEvent | PlanEvent | PartEvent;

/** A listener that returns a promise slows the engine's output down to its own pace. */
export type Listener<Event = AtrisEvent> = (event: Event) => void | Promise<void>;
