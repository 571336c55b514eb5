import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskAfter extends BaseCommand {
  static override summary = 'Make a task wait for others.';
  static override examples = ['<%= config.bin %> task after APP-3 APP-1 APP-2'];
  static override strict = false;
  static override args = {
    ...taskArg,
    others: Args.string({ description: 'The tasks that must land first.', required: true, ignoreStdin: true }),
  };
  static override flags = { remove: Flags.boolean({ summary: 'Stop waiting for them.' }), ...asFlag };

  async run(): Promise<Task> {
    const { args, argv, flags } = await this.parse(TaskAfter);
    const task = await (await this.atris()).tasks.after(args.task, argv.slice(1).map(String), flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
