import type { HostStatus } from '@atris/sdk';
import { renderWarmHosts } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';

export default class WarmStatus extends BaseCommand {
  static override hiddenAliases = ['warm'];
  static override summary = 'Show the agents that are kept running between runs.';

  async run(): Promise<{ hosts: HostStatus[] }> {
    await this.parse(WarmStatus);
    const hosts = await (await this.atris()).warmHosts();
    this.log(renderWarmHosts(hosts, this.paint));
    return { hosts };
  }
}
