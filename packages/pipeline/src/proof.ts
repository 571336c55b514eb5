import type { CheckRecord } from '@atris/store';
import type { ChangedFile, Repository } from '@atris/workspace';

/** A change as two commits, and the files in which they differ. */
export interface Change {
  repository: Repository;
  base: string;
  commit: string;
  files: readonly ChangedFile[];
}

/** What the project's check says of a change. */
export interface Proof {
  /** `own-tests` passes only with what the change did to the tests. `none` means that no check could run. */
  status: 'passed' | 'own-tests' | 'failed' | 'none';
  checks: CheckRecord[];
  /** The existing tests and parts of the check that the change alters. */
  altered: string[];
  isRedToGreen: boolean;
  /** Set when the check fails in the same way without the change. */
  failedBefore: boolean;
}

export const NO_PROOF: Proof = { status: 'none', checks: [], altered: [], isRedToGreen: false, failedBefore: false };
