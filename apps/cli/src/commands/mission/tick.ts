import type { Mission } from '@atris/sdk';
import { renderMission } from '@atris/tui';
import { Flags } from '@oclif/core';
import { MissionCommand, missionArg } from './shared.ts';

export default class MissionTick extends MissionCommand {
  static override summary = 'Record a step of a mission, and with --verify run its check.';
  static override args = missionArg;
  static override flags = {
    verify: Flags.boolean({ summary: 'Run its check on a clean checkout.' }),
    summary: Flags.string({ helpValue: 'TEXT', summary: 'What was done.' }),
  };

  async run(): Promise<Mission> {
    const { args, flags } = await this.parse(MissionTick);
    const mission = await (await this.atris()).missions.tick(args.mission, { ...flags, ...this.watch() });
    this.log(renderMission(mission));
    if (flags.verify && mission.check?.status !== 'passed') process.exitCode = 1;
    return mission;
  }
}
