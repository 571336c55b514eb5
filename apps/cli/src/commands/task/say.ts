import type { Task } from '@atris/sdk';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { asFlag, taskArg } from './shared.ts';

export default class TaskSay extends BaseCommand {
  static override summary = "Add a note to a task's history.";
  static override hiddenAliases = ['task:note'];
  static override strict = false;
  static override args = {
    ...taskArg,
    text: Args.string({ description: 'The note, or - for stdin.', required: true, ignoreStdin: true }),
  };
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { args, argv, flags } = await this.parse(TaskSay);
    const task = await (await this.atris()).tasks.say(args.task, await readPrompt(argv.slice(1)), flags);
    this.log(`Noted on ${task.id}.`);
    return task;
  }
}
