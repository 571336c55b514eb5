import type { AutopilotRun } from '@atris/sdk';
import { renderAutopilot } from '@atris/tui';
import { Flags } from '@oclif/core';
import { landFlags } from '../../flags.ts';
import { pipelineChoicesOf } from '../../turn-flags.ts';
import { amount, legFlags, MissionCommand } from '../mission/shared.ts';

export default class Autopilot extends MissionCommand {
  static override summary = 'Have the team plan, do and review the open tasks and missions, for you to accept.';
  static override examples = ['<%= config.bin %> autopilot --once', '<%= config.bin %> autopilot --hours 2 --budget 5'];
  static override flags = {
    once: Flags.boolean({ summary: 'The same as --iterations 1.', exclusive: ['iterations'] }),
    iterations: amount({ summary: 'The most legs of plan, do and review. The default is 10.' }),
    minutes: amount({ summary: 'The longest that it may run. The default is 60.', exclusive: ['hours'] }),
    hours: amount({ summary: 'The same, in hours.' }),
    ...legFlags,
    land: landFlags.land,
  };

  async run(): Promise<AutopilotRun> {
    const { flags } = await this.parse(Autopilot);
    const run = await (await this.atris()).autopilot.run({
      ...pipelineChoicesOf(flags),
      ...this.watch(),
      iterations: flags.once ? 1 : flags.iterations,
      minutes: flags.hours === undefined ? flags.minutes : flags.hours * 60,
    });
    this.log(renderAutopilot(run));
    process.exitCode = run.status === 'cancelled' ? 130 : run.legs.every(({ isProgress }) => isProgress) ? 0 : 1;
    return run;
  }
}
