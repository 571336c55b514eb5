import type { BuildResult } from '@atris/sdk';
import { Args } from '@oclif/core';
import { verifyFlag } from '../flags.ts';
import { buildFailure, WorkCommand } from '../work-command.ts';

export default class Land extends WorkCommand {
  static override summary = 'Check and land the work that a build left on its branch.';
  static override examples = ['<%= config.bin %> land APP-3 --verify "npm test"'];
  static override args = { task: Args.string({ description: 'The task id.', required: true, ignoreStdin: true }) };
  static override flags = verifyFlag;

  protected override failureDocument = buildFailure;

  async run(): Promise<BuildResult> {
    const { args, flags } = await this.parse(Land);
    const atris = await this.atris();
    const watch = { signal: this.cancellation().signal, onEvent: this.progress().onEvent };
    return this.showBuild(await atris.land(args.task, { ...flags, ...watch }));
  }
}
