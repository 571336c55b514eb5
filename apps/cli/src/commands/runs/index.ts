import type { Receipt } from '@atris/sdk';
import { renderRuns } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class Runs extends BaseCommand {
  static override summary = 'List the latest engine runs on this machine.';
  static override hiddenAliases = ['runs:list'];
  static override flags = {
    limit: Flags.integer({ helpValue: 'N', summary: 'The most runs to list.', default: 20, min: 1, max: 1_000_000 }),
  };

  async run(): Promise<{ runs: Receipt[] }> {
    const { flags } = await this.parse(Runs);
    const runs = await (await this.atris()).runs.list(flags.limit);
    this.log(renderRuns(runs, this.paint));
    return { runs };
  }
}
