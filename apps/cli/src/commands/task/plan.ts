import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskPlan extends BaseCommand {
  static override summary = "Write a task's plan, for a person to approve.";
  static override strict = false;
  static override args = {
    ...taskArg,
    text: Args.string({ description: 'The plan, or - for stdin.', required: true, ignoreStdin: true }),
  };
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { args, argv, flags } = await this.parse(TaskPlan);
    const task = await (await this.atris()).tasks.plan(args.task, await readPrompt(argv.slice(1)), flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
