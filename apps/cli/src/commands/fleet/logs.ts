import type { AtrisEvent, FleetTask } from '@atris/sdk';
import { renderFleet } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { taskArg } from './task-arg.ts';

export default class FleetLogs extends BaseCommand {
  static override summary = 'Show what a task has done so far.';
  static override args = { task: taskArg };

  protected readonly follow: boolean = false;

  async run(): Promise<FleetTask & { events: AtrisEvent[] }> {
    const { args } = await this.parse(FleetLogs);
    const { fleet } = await this.atris();
    const { follow } = this;
    const view = this.progress({ streamAnswer: true, showOutput: true, isReplay: !follow });
    const signal = follow ? this.cancellation().signal : undefined;
    const events: AtrisEvent[] = [];
    for await (const event of fleet.events(args.task, { follow, signal })) {
      if (this.jsonEnabled()) events.push(event);
      else await view.onEvent(event);
    }
    signal?.throwIfAborted();
    const task = await fleet.find(args.task);
    this.log(renderFleet([task], this.paint));
    return { ...task, events };
  }
}
