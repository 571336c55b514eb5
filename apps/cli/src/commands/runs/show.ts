import type { Receipt } from '@atris/sdk';
import { renderRunEnd, renderRunHeader } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class RunsShow extends BaseCommand {
  static override summary = "Show a run's receipt and its log.";
  static override args = {
    run: Args.string({ description: 'A run id, or a part of one.', default: 'latest', ignoreStdin: true }),
  };

  protected readonly follow: boolean = false;

  async run(): Promise<Receipt> {
    const { args } = await this.parse(RunsShow);
    const { runs } = await this.atris();
    const found = await runs.find(args.run);
    this.log(renderRunHeader(found, this.paint));
    const view = this.progress({ streamAnswer: !this.jsonEnabled(), showOutput: true });
    const signal = this.follow ? this.cancellation().signal : undefined;
    if (this.follow || !this.jsonEnabled()) {
      for await (const event of runs.events(found, { follow: this.follow, signal })) await view.onEvent(event);
    }
    signal?.throwIfAborted();
    const receipt = await runs.find(found.id);
    this.log(renderRunEnd(receipt, this.paint));
    return receipt;
  }
}
