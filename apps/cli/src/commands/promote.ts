import type { Promotion } from '@atris/sdk';
import { painter, renderRunEnd } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfRun } from '../exit-codes.ts';
import { outFlag, runPlaceOf } from '../fan-flags.ts';
import { choiceFlags, workerFlags } from '../flags.ts';

export default class Promote extends BaseCommand {
  static override summary = "Have the review lead turn a fan's answers into one note in memory/wiki.";
  static override args = { run: Args.string({ description: "The run's id.", ignoreStdin: true }) };
  static override flags = {
    dir: Flags.string({ helpValue: 'DIR', summary: "The run's folder, in place of its id." }),
    ...outFlag,
    ...choiceFlags,
    ...workerFlags,
  };

  async run(): Promise<Promotion> {
    const { args, flags } = await this.parse(Promote);
    const { fans } = await this.atris();
    const view = this.progress();
    const watch = { signal: this.cancellation().signal, onEvent: view.onEvent };
    const promotion = await fans.promote(runPlaceOf({ ...flags, runId: args.run }), { ...flags, ...watch });
    view.print(renderRunEnd(promotion.review, painter(process.stderr)));
    if (promotion.path) this.log(promotion.path);
    process.exitCode = exitCodeOfRun(promotion.review);
    return promotion;
  }
}
