import type { AutopilotRun } from '@atris/sdk';
import { renderAutopilot, renderLeg } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';

const IDLE = { status: 'idle' } as const;

export class AutopilotStatus extends BaseCommand {
  static override summary = "Show this project's running autopilot, or else its latest.";

  async run(): Promise<AutopilotRun | typeof IDLE> {
    await this.parse(AutopilotStatus);
    const run = await (await this.atris()).autopilot.status();
    this.log(run ? [...run.legs.map(renderLeg), renderAutopilot(run)].join('\n') : 'Autopilot has not run here.');
    return run ?? IDLE;
  }
}

export class AutopilotStop extends BaseCommand {
  static override summary = 'Stop autopilot. Its work is kept, and the next run goes on with it.';

  async run(): Promise<AutopilotRun | typeof IDLE> {
    await this.parse(AutopilotStop);
    const run = await (await this.atris()).autopilot.stop();
    this.log(run ? renderAutopilot(run) : 'Autopilot is not running.');
    return run ?? IDLE;
  }
}
