import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskApprove extends BaseCommand {
  static override summary = "Approve a task's plan. For people only.";
  static override args = taskArg;
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskApprove);
    const task = await (await this.atris()).tasks.approve(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
