import type { Mission } from '@atris/sdk';
import { renderMission } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';

export default class MissionStart extends BaseCommand {
  static override summary = 'Start a goal with an owner, a check and a stop condition.';
  static override examples = ['<%= config.bin %> mission start "read CRLF files" --owner executor --verify "npm test"'];
  static override strict = false;
  static override args = {
    objective: Args.string({ description: 'The goal, or - to read stdin.', ignoreStdin: true }),
  };
  static override flags = {
    owner: Flags.string({ helpValue: 'MEMBER', required: true, summary: 'The member whose mission it is.' }),
    verify: Flags.string({ helpValue: 'CMD', summary: "The check that proves it. The default is the settings'." }),
    stop: Flags.string({ helpValue: 'TEXT', summary: 'The exit criteria, for the builder and the judge.' }),
    runner: Flags.string({
      helpValue: 'ENGINE',
      aliases: ['engine'],
      summary: "The engine that builds it, in place of the member's own.",
    }),
    cadence: Flags.string({ helpValue: '30m|2h|1d|manual', summary: 'How long autopilot leaves it after a tick.' }),
  };

  async run(): Promise<Mission> {
    const { argv, flags } = await this.parse(MissionStart);
    const mission = await (await this.atris()).missions.start({ ...flags, objective: await readPrompt(argv) });
    this.log(renderMission(mission));
    return mission;
  }
}
