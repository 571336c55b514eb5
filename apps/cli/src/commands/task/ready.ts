import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskReady extends BaseCommand {
  static override summary = 'Send a task to review.';
  static override args = taskArg;
  static override flags = {
    proof: Flags.string({ helpValue: 'TEXT', summary: 'What shows that it is done.', required: true }),
    ...asFlag,
  };

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskReady);
    const task = await (await this.atris()).tasks.ready(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
