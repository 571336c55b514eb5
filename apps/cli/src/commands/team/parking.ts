import type { Member } from '@atris/sdk';
import { inert } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export const memberArg = {
  member: Args.string({ description: "The member's name.", required: true, ignoreStdin: true }),
};

export class TeamPark extends BaseCommand {
  static override summary = 'Take a member out of lists and automatic picks. It still runs by name.';
  static override args = memberArg;
  static override flags = { note: Flags.string({ helpValue: 'TEXT', summary: 'Why.' }) };

  async run(): Promise<Member> {
    const { args, flags } = await this.parse(TeamPark);
    const member = (await this.atris()).members.park(args.member, flags.note);
    this.log(inert(`${member.name} is parked.`));
    return member;
  }
}

export class TeamUnpark extends BaseCommand {
  static override summary = 'Bring a parked member back.';
  static override args = memberArg;

  async run(): Promise<Member> {
    const { args } = await this.parse(TeamUnpark);
    const member = (await this.atris()).members.unpark(args.member);
    this.log(inert(`${member.name} is on the team.`));
    return member;
  }
}
