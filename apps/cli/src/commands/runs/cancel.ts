import type { Receipt } from '@atris/sdk';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class RunsCancel extends BaseCommand {
  static override summary = "Cancel a run, from any terminal. A build's work so far is kept on a branch.";
  static override args = {
    run: Args.string({ description: 'A run id, a part of one, or "latest".', required: true, ignoreStdin: true }),
  };

  async run(): Promise<Receipt> {
    const { args } = await this.parse(RunsCancel);
    const receipt = await (await this.atris()).runs.cancel(args.run);
    this.log(`Run ${receipt.id} ended as ${receipt.status}.`);
    return receipt;
  }
}
