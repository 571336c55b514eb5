import type { FleetTask } from '@atris/sdk';
import { renderFleet } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class FleetList extends BaseCommand {
  static override summary = "List the tasks of this project's running builds and plans.";
  static override hiddenAliases = ['fleet:ls', 'fleet:list'];
  static override flags = { all: Flags.boolean({ summary: 'Also those that ended in the last day.' }) };

  async run(): Promise<{ tasks: FleetTask[] }> {
    const { flags } = await this.parse(FleetList);
    const tasks = await (await this.atris()).fleet.list(flags);
    const none = flags.all
      ? 'No build or plan has run here lately.'
      : 'No build or plan is running here; --all lists recent ones.';
    this.log(tasks.length > 0 ? renderFleet(tasks, this.paint) : none);
    return { tasks };
  }
}
