import type { HostStatus } from '@atris/sdk';
import { renderStoppedHosts } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';

export default class WarmStop extends BaseCommand {
  static override summary = 'End the agents that are kept running. Their conversations can still be continued.';

  async run(): Promise<{ stopped: HostStatus[] }> {
    await this.parse(WarmStop);
    const stopped = await (await this.atris()).stopWarmHosts();
    this.log(renderStoppedHosts(stopped));
    return { stopped };
  }
}
