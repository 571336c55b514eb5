import type { Mission } from '@atris/sdk';
import { renderMission } from '@atris/tui';
import { Flags } from '@oclif/core';
import { MissionCommand, missionArg } from './shared.ts';

export default class MissionComplete extends MissionCommand {
  static override summary = 'Run the check of a mission on a clean checkout, and complete it if that passes.';
  static override args = missionArg;
  static override flags = {
    proof: Flags.string({ helpValue: 'TEXT', summary: 'A note for the record. Only the check counts.' }),
    verify: Flags.string({ helpValue: 'CMD', summary: 'The check, for a mission that has none.' }),
  };

  async run(): Promise<Mission> {
    const { args, flags } = await this.parse(MissionComplete);
    const mission = await (await this.atris()).missions.complete(args.mission, { ...flags, ...this.watch() });
    this.log(renderMission(mission));
    if (mission.status !== 'complete') process.exitCode = 1;
    return mission;
  }
}
