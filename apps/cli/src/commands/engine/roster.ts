import { renderAttempts, renderModelMenus, renderRoster } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

const LISTED_RUNS = 50;

export default class EngineRoster extends BaseCommand {
  static override summary = 'Show who does each job, in what state, and with what record.';
  static override hiddenAliases = ['roster'];
  static override flags = {
    available: Flags.boolean({ summary: 'Instead, list the installed tools and their models.', exclusive: ['runs'] }),
    runs: Flags.boolean({ summary: 'Instead, list the latest attempts.' }),
  };

  async run(): Promise<object> {
    const { flags } = await this.parse(EngineRoster);
    const atris = await this.atris();
    if (flags.available) {
      const engines = await atris.models();
      this.log(renderModelMenus(engines, this.paint));
      return { engines };
    }
    if (flags.runs) {
      const runs = await atris.runs.list(LISTED_RUNS);
      this.log(renderAttempts(runs, this.paint));
      return { runs };
    }
    const report = await atris.rosters.report();
    this.log(renderRoster(report, this.paint));
    return report;
  }
}
