import type { ChangedFile, Edit } from '../change.ts';
import type { Repository } from '../repository.ts';

/** A change, and what it has to pass. */
export interface Subject {
  repository: Repository;
  /** The commit that `files` are relative to. */
  base: string;
  files: readonly ChangedFile[];
  check: string;
  /** What the task asks for, without its check. */
  work: string;
  /** Globs from the settings, for more files that count as tests. */
  protect: readonly string[];
}

/** What a change does to the things that judge it. */
export interface Examination {
  /** The paths with which it could have bent the check. Empty exactly when `restore` is. */
  altered: string[];
  /** Applied to the changed tree, these give it the base's tests and definition of the check. */
  restore: Edit[];
  /** Applied to the base, these give the new tests on the old code. Empty unless both tests and code changed. */
  newTests: Edit[];
}
