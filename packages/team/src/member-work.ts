import { AtrisError } from '@atris/core';
import type { BuildChoices } from '@atris/fleet';
import { joinParts, section } from '@atris/pipeline';
import type { Member } from './member.ts';

/** The member's pick, under what the user named. An engine or a job that is named replaces the whole pick. */
export function choicesOf<Given extends BuildChoices>(member: Member, overrides: Given): Given {
  const { name, persona, pick, isHuman } = member;
  if (isHuman)
    throw new AtrisError(
      'usage',
      `${name} is a human, and never runs; \`atris task delegate --to ${name}\` gives them work.`,
    );
  const given = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) as Given;
  const isReplaced = overrides.engine !== undefined || overrides.job !== undefined;
  return { ...(isReplaced ? {} : pick), ...given, member: { name, persona } };
}

/** For a question. A build gets the persona through its choices. */
export function withPersona({ name, persona }: Member, prompt: string): string {
  return joinParts([prompt, section(`Your role: ${name}`, persona)]);
}
