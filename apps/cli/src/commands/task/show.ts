import type { Task } from '@atris/sdk';
import { renderTask } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class TaskShow extends BaseCommand {
  static override summary = 'Show a task, its latest build and its history.';
  static override args = { task: Args.string({ description: 'The task id.', required: true, ignoreStdin: true }) };

  async run(): Promise<Task> {
    const { args } = await this.parse(TaskShow);
    const task = await (await this.atris()).task(args.task);
    this.log(renderTask(task, this.paint));
    return task;
  }
}
