import type { Promotion } from '@atris/sdk';
import { painter, renderRunEnd } from '@atris/tui';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfRun } from '../exit-codes.ts';
import { runArg, runFlags, runPlaceOf } from '../fan-flags.ts';
import { choiceFlags, workerFlags } from '../flags.ts';

export default class Promote extends BaseCommand {
  static override summary = "Have the review lead turn a fan's answers into one note in memory/wiki.";
  static override args = runArg;
  static override flags = {
    ...runFlags,
    ...choiceFlags,
    ...workerFlags,
  };

  async run(): Promise<Promotion> {
    const { args, flags } = await this.parse(Promote);
    const { fans } = await this.atris();
    const view = this.progress();
    const watch = { signal: this.cancellation().signal, onEvent: view.onEvent };
    const promotion = await fans.promote(runPlaceOf(args, flags), { ...flags, ...watch });
    view.print(renderRunEnd(promotion.review, painter(process.stderr)));
    if (promotion.path) this.log(promotion.path);
    process.exitCode = exitCodeOfRun(promotion.review);
    return promotion;
  }
}
