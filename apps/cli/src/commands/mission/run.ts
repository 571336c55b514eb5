import type { MissionRun } from '@atris/sdk';
import { pipelineChoicesOf } from '../../turn-flags.ts';
import { legFlags, MissionCommand, missionArg, missionRunFlags } from './shared.ts';

export default class RunMission extends MissionCommand {
  static override summary = 'Plan, do and review a mission until its check passes.';
  static override args = missionArg;
  static override flags = { ...missionRunFlags, ...legFlags };

  async run(): Promise<MissionRun> {
    const { args, flags } = await this.parse(RunMission);
    return this.runMission(args.mission, pipelineChoicesOf(flags));
  }
}
