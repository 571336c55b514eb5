import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskClaim extends BaseCommand {
  static override summary = 'Take a task, to do it by hand.';
  static override args = taskArg;
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskClaim);
    const task = await (await this.atris()).tasks.claim(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
