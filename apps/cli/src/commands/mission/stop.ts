import type { Mission } from '@atris/sdk';
import { renderMission } from '@atris/tui';
import { Flags } from '@oclif/core';
import { MissionCommand, missionArg } from './shared.ts';

export default class MissionStop extends MissionCommand {
  static override summary = 'End a mission unfinished, and cancel its build.';
  static override args = missionArg;
  static override flags = { reason: Flags.string({ helpValue: 'TEXT', summary: 'Why.' }) };

  async run(): Promise<Mission> {
    const { args, flags } = await this.parse(MissionStop);
    const mission = await (await this.atris()).missions.stop(args.mission, flags.reason);
    this.log(renderMission(mission));
    return mission;
  }
}
