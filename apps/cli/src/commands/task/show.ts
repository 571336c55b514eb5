import type { TaskDetails } from '@atris/sdk';
import { renderTask } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { taskArg } from './shared.ts';

export default class TaskShow extends BaseCommand {
  static override summary = 'Show a task, its latest build and its history.';
  static override args = taskArg;

  async run(): Promise<TaskDetails> {
    const { args } = await this.parse(TaskShow);
    const task = await (await this.atris()).tasks.show(args.task);
    this.log(renderTask(task, this.paint));
    return task;
  }
}
