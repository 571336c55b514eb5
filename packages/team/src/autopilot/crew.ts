import type { JobKind } from '@atris/core';
import type { BuildChoices } from '@atris/fleet';
import type { Member } from '../member.ts';
import { choicesOf } from '../member-work.ts';
import type { Members } from '../members.ts';

/** Who plans, does and reviews one leg. A seat with no member goes to the roster's plain job. */
export interface Crew {
  owner: string;
  scout: Member | undefined;
  reviewer: Member | undefined;
  scouting: BuildChoices;
  building: BuildChoices;
}

/** The owner takes the seat of its own kind. The builder's engine is the named one, else `runner`, else its pick. */
export function crewOf(members: Members, given: BuildChoices, owner?: Member, runner?: string): Crew {
  const seat = (kind: JobKind): Member | undefined => (owner?.kind === kind ? owner : members.forKind(kind));
  const under = (member: Member | undefined, choices: BuildChoices): BuildChoices =>
    member ? choicesOf(member, choices) : choices;
  const [scout, builder, reviewer] = [seat('search'), seat('build'), seat('review')];
  // A named engine does not reach the reviewer, since no model grades its own work.
  const review = reviewer ? { ...choicesOf(reviewer, {}), persona: reviewer.persona } : { persona: '' };
  const engine = given.engine ?? (given.job === undefined ? runner : undefined);
  return {
    owner: (owner ?? builder)?.name ?? 'autopilot',
    scout,
    reviewer,
    scouting: under(scout, { engine: given.engine, wait: given.wait }),
    building: { ...under(builder, { ...given, engine }), reviewer: review },
  };
}
