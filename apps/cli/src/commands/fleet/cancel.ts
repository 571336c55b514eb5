import type { FleetTask } from '@atris/sdk';
import { BaseCommand } from '../../base-command.ts';
import { taskArg } from './task-arg.ts';

export default class FleetCancel extends BaseCommand {
  static override summary = 'Cancel one task. Its work is kept on a branch, and the other tasks go on.';
  static override args = { task: taskArg };

  async run(): Promise<FleetTask> {
    const { args } = await this.parse(FleetCancel);
    const task = await (await this.atris()).fleet.cancel(args.task);
    this.log(`${task.id} is cancelled${task.worker ? ', and what it had changed is kept on a branch' : ''}.`);
    return task;
  }
}
