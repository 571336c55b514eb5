import type { Member } from '@atris/sdk';
import { type Paint, table } from './text.ts';

export function renderTeam(members: readonly Member[], paint: Paint): string {
  if (members.length === 0)
    return 'There is no member. `atris init` makes a small team in atris/team, and --all shows parked ones.';
  const rows = members.map(({ name, kind, pick, isHuman, isParked, parkedNote, description, role }) => [
    name,
    isHuman ? 'human' : kind === 'build' ? 'builds' : 'answers',
    isHuman ? '' : [pick.job, pick.engine, pick.model, pick.effort].filter(Boolean).join(' '),
    isParked ? `parked: ${parkedNote ?? ''}` : description || role,
  ]);
  return table([['MEMBER', 'DOES', 'PICK', ''], ...rows], paint);
}
