import type { Member } from '@atris/sdk';
import { painter, renderTeam } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class TeamList extends BaseCommand {
  static override summary = "List the project's members, and who does their work.";
  static override hiddenAliases = ['team:list', 'member', 'member:list'];
  static override flags = { all: Flags.boolean({ summary: 'Parked members too.' }) };

  async run(): Promise<{ members: Member[]; problems: string[] }> {
    const { flags } = await this.parse(TeamList);
    const team = (await this.atris()).members;
    const [members, problems] = [team.list(flags), team.problems()];
    for (const problem of problems) this.progress().print(painter(process.stderr)('yellow', problem));
    this.log(renderTeam(members, this.paint));
    return { members, problems };
  }
}
