import type { JobKind } from '@atris/core';
import type { WorkerChoice } from '@atris/dispatch';

/** What a member's card, and the roster's `## team` lines, say of it. */
export interface Member {
  name: string;
  role: string;
  description: string;
  /** The body of its card. */
  persona: string;
  /** A human never runs. */
  isHuman: boolean;
  isParked: boolean;
  parkedNote: string | null;
  /** Whether it asks or builds. */
  kind: JobKind;
  /** A job of the roster's, or one worker with its effort and its cap in seconds. */
  pick: WorkerChoice & { timeout?: number };
  path: string;
}
