import type { Action } from './engine.ts';

export type GuardedTool = 'bash' | 'edit' | 'write' | 'read';

/** Something that no run may do, in any mode. */
export type Guard = {
  /** The rule or setting that says so, for messages. */
  rule: string;
} & (
  | { command: string }
  | {
      /** A glob from the project's root. One with no slash applies at any depth. */
      path: string;
      tools: readonly Exclude<GuardedTool, 'bash'>[];
    }
);

/** An action that waits for a person's word. */
export interface ApprovalRequest {
  engine: string;
  /** Empty when atris cannot tell what the tool call would do. */
  actions: readonly Action[];
  /** The engine's own words for it. */
  title: string;
  /** For a write, where the engine says what it will write. */
  edits?: readonly FileEdit[];
  /** The same as a unified diff, where that is what is known. */
  patch?: string;
}

export interface FileEdit {
  path: string;
  /** `null` for a new file. */
  before: string | null;
  after: string;
}

/** Why an action may not be taken. */
export interface Denial {
  by: 'guard' | 'access' | 'person';
  /** For the model to read. */
  reason: string;
  /** The guard's rule. */
  rule?: string;
}

/** Who is asked, and about what. */
export interface Approver {
  /** `commands` asks only about commands that the run's access does not allow. `all` asks about each edit too. */
  asks: 'commands' | 'all';
  /** `withdrawn` aborts when the run that asked has ended, and no answer is wanted any more. */
  approve(request: ApprovalRequest, withdrawn?: AbortSignal): Promise<boolean>;
}
