import type { Task } from '@atris/sdk';
import { renderTaskChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { asFlag } from './shared.ts';

export default class TaskNext extends BaseCommand {
  static override summary = 'Claim the first task that can be started.';
  static override flags = asFlag;

  async run(): Promise<Task> {
    const { flags } = await this.parse(TaskNext);
    const task = await (await this.atris()).tasks.next(flags);
    this.log(renderTaskChange(task, this.paint));
    return task;
  }
}
