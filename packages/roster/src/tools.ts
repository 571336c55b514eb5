import type { JobKind } from '@atris/core';
import type { Candidate } from '@atris/selector';

/** What the host knows about engines. The roster itself knows none by name. */
export interface Tools {
  /** The engine that a name or an alias stands for. */
  named(name: string): string | undefined;
  /** The engine that a bare model implies. */
  ofModel(model: string): string | undefined;
  names(): readonly string[];
  /** The candidate with its model's real id. Throws `Unreadable` if the engine cannot take the model, effort or kind. */
  check(candidate: Candidate, kind: JobKind | undefined): Promise<Candidate>;
}

/** Why a line cannot be read, with the fix, as a sentence. */
export class Unreadable extends Error {}
