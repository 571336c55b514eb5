import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskRevise extends BaseCommand {
  static override summary = 'Send a task back for more work.';
  static override args = taskArg;
  static override flags = {
    note: Flags.string({ helpValue: 'TEXT', summary: 'What should change.', required: true }),
    ...asFlag,
  };

  async run(): Promise<Task> {
    const { args, flags } = await this.parse(TaskRevise);
    const task = await (await this.atris()).tasks.revise(args.task, flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
