import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskAccept extends BaseCommand {
  static override summary = 'Accept a task that is in review. For people only.';
  static override args = taskArg;
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskAccept);
    const task = await (await this.atris()).tasks.accept(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
