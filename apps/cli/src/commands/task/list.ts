import type { ListedTask } from '@atris/sdk';
import { renderTasks } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class TaskList extends BaseCommand {
  static override summary = "List this project's tasks.";
  static override hiddenAliases = ['task'];
  static override flags = {
    status: Flags.option({
      options: ['open', 'claimed', 'review', 'done', 'failed'] as const,
      summary: 'Only those in this state.',
    })(),
    all: Flags.boolean({ summary: 'Also those that are done.' }),
    tag: Flags.string({ helpValue: 'TAG', summary: 'Only those with this tag.', multiple: true }),
  };

  async run(): Promise<{ tasks: ListedTask[] }> {
    const { flags } = await this.parse(TaskList);
    const tasks = await (await this.atris()).tasks.list({ status: flags.status, all: flags.all, tags: flags.tag });
    this.log(renderTasks(tasks, this.paint));
    return { tasks };
  }
}
