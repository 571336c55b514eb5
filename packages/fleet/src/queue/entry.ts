import type { CheckRecord } from '@atris/store';
import type { Commit } from '@atris/workspace';

/** A change that waits to land. Any atris process may be the one that reads it. */
export interface Entry {
  task: string;
  base: string;
  commit: string;
  check: string;
  /** The start of what the task asks for. */
  work: string;
  message: string;
  /** Set when a person has approved these very bytes, whatever they do to the tests. */
  isApproved: boolean;
  /** Deleted once the change has landed. */
  branch: string | null;
}

/** What became of an entry. */
export type Verdict =
  /** `checked` is what passed: `commit` itself, or the last of those that landed with it. */
  | {
      kind: 'proven';
      commit: string;
      checked: Commit;
      checks: CheckRecord[];
      altered: string[];
      warning?: string;
      /** Set when another change may be what made its check pass. */
      sharesCredit?: boolean;
    }
  /** The last of `checks` did not pass on the change, applied to `parent`. */
  | { kind: 'disproven'; parent: string; checks: CheckRecord[]; altered: string[] }
  | { kind: 'conflict'; tip: string; paths: string[] }
  | { kind: 'empty' }
  /** It cannot land until a person has done something. `until` completes "…, run `atris land`". */
  | { kind: 'blocked'; reason: string; until: string; checks: CheckRecord[] };
