import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { newTaskFlags, newTaskOf } from './shared.ts';

export default class TaskDelegate extends BaseCommand {
  static override summary = 'Hand a task, or new work, to someone.';
  static override strict = false;
  static override args = {
    task: Args.string({ description: 'A task id, or the title of a new task.', required: true, ignoreStdin: true }),
  };
  static override flags = {
    to: Flags.string({
      helpValue: 'NAME',
      summary: 'Who it is for. `task next` gives it to them first.',
      required: true,
    }),
    ...newTaskFlags,
  };

  async run(): Promise<Task> {
    const { argv, flags } = await this.parse(TaskDelegate);
    const task = await (await this.atris()).tasks.delegate({
      ...newTaskOf(await readPrompt(argv), flags),
      to: flags.to,
    });
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
