import type { Task } from '@atris/sdk';
import { renderTasks } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';

export default class TaskList extends BaseCommand {
  static override hiddenAliases = ['task'];
  static override summary = "List this project's tasks.";

  async run(): Promise<{ tasks: Task[] }> {
    await this.parse(TaskList);
    const tasks = await (await this.atris()).tasks();
    this.log(renderTasks(tasks, this.paint));
    return { tasks };
  }
}
