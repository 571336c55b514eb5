import type { BuildResult } from '@atris/sdk';
import { Args, Flags } from '@oclif/core';
import { landFlags } from '../flags.ts';
import { buildFailure, WorkCommand } from '../work-command.ts';

export default class Land extends WorkCommand {
  static override summary = 'Check and land the work that a build left on its branch.';
  static override description = 'Run by a person, it approves what the task was held for.';
  static override examples = ['<%= config.bin %> land APP-3 --verify "npm test"'];
  static override args = { task: Args.string({ description: 'The task id.', required: true, ignoreStdin: true }) };
  static override flags = {
    ...landFlags,
    branch: Flags.string({
      helpValue: 'NAME',
      summary: "Land this branch, such as another of --best-of, in place of the task's own.",
    }),
  };

  protected override failureDocument = buildFailure;

  async run(): Promise<BuildResult> {
    const { args, flags } = await this.parse(Land);
    const atris = await this.atris();
    const watch = { signal: this.cancellation().signal, onEvent: this.progress().onEvent };
    return this.showBuild(await atris.land(args.task, { ...flags, ...watch }));
  }
}
