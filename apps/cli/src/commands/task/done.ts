import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskDone extends BaseCommand {
  static override summary = 'Close a task. Run by an agent, it only sends the task to review.';
  static override hiddenAliases = ['task:finish'];
  static override args = taskArg;
  static override flags = {
    failed: Flags.boolean({ summary: 'Close it as failed.' }),
    proof: Flags.string({ helpValue: 'TEXT', summary: 'What shows that it is done.', exclusive: ['failed'] }),
    ...asFlag,
  };

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskDone);
    const task = await (await this.atris()).tasks.finish(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
