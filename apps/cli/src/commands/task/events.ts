import type { TaskEvent } from '@atris/sdk';
import { renderEvents } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class TaskEvents extends BaseCommand {
  static override summary = 'Show who did what, to one task or to all.';
  static override args = { task: Args.string({ description: 'The task id.', ignoreStdin: true }) };

  async run(): Promise<{ events: TaskEvent[] }> {
    const { args } = await this.parse(TaskEvents);
    const events = await (await this.atris()).tasks.events(args.task);
    this.log(renderEvents(events, this.paint));
    return { events };
  }
}
