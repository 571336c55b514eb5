import type { LaneListing } from '@atris/sdk';
import { renderWhich } from '@atris/tui';
import { BaseCommand } from '../base-command.ts';

export default class Which extends BaseCommand {
  static override summary = "Show each engine's program and lanes.";

  async run(): Promise<{ engines: LaneListing[] }> {
    await this.parse(Which);
    const engines = await (await this.atris()).lanes();
    this.log(renderWhich(engines, this.paint));
    return { engines };
  }
}
