import type { Mission } from '@atris/sdk';
import { renderMission, renderMissions } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

const STATUSES = ['active', 'planning', 'running', 'ready', 'paused', 'blocked', 'stopped', 'complete'] as const;

export default class MissionStatus extends BaseCommand {
  static override summary = 'List the missions, or show one.';
  static override args = { mission: Args.string({ description: "A mission's id.", ignoreStdin: true }) };
  static override flags = { status: Flags.option({ options: STATUSES, summary: 'Only those in this state.' })() };

  async run(): Promise<Mission | { missions: Mission[] }> {
    const { args, flags } = await this.parse(MissionStatus);
    const atris = await this.atris();
    if (args.mission !== undefined) {
      const mission = await atris.missions.find(args.mission);
      this.log(renderMission(mission));
      return mission;
    }
    const missions = await atris.missions.list(flags.status);
    this.log(renderMissions(missions, this.paint));
    return { missions };
  }
}
