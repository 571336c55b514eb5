import type { Answer, FanResult } from '@atris/sdk';
import { FanBoard, painter, renderPlan, renderRunEnd, renderSlot } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfFan, exitCodeOfRun } from '../exit-codes.ts';
import { fanOptionsOf, slotArgs, slotFlags } from '../fan-flags.ts';
import { readPrompt } from '../prompt-input.ts';
import { fanFailure } from '../work-command.ts';

export default class Fan extends BaseCommand {
  static override summary = 'Give one prompt to several engines at once, read-only by default.';
  static override description = "The last line on stdout is the run's folder.";
  static override examples = [
    '<%= config.bin %> fan -p claude,codex,grok --compare "review the auth module"',
    '<%= config.bin %> fan --job review -- "is this safe?"',
  ];
  static override strict = false;
  static override args = slotArgs;
  static override flags = {
    ...slotFlags,
    job: Flags.string({ char: 'j', helpValue: 'JOB', summary: 'Use every ready worker of this job.' }),
    workers: Flags.integer({ char: 'w', helpValue: 'N', summary: 'Run one engine this many times, up to 64.' }),
    yolo: Flags.boolean({ summary: 'As --worktree, and the engines may run any command.' }),
    compare: Flags.boolean({ summary: 'Print what the review lead makes of the answers, in their place.' }),
    strict: Flags.boolean({ summary: 'Exit 0 only if every slot answered.' }),
  };

  protected override failureDocument = fanFailure;

  async run(): Promise<FanResult & { comparison?: Answer }> {
    const { argv, flags } = await this.parse(Fan);
    const { fans } = await this.atris(flags.cwd);
    const prompt = await readPrompt(argv);
    const { signal } = this.cancellation();
    const board = new FanBoard();
    const watch = { signal, onEvent: this.progress().onEvent, onSlots: board.onSlots, onSlotEvent: board.onSlotEvent };
    const result = await fans.fan(prompt, { ...fanOptionsOf(flags), ...watch }).finally(() => board.close());
    process.exitCode = exitCodeOfFan(result, flags.strict);

    if (result.planned) this.progress().print(renderPlan(result));
    const compares = flags.compare && !signal.aborted && result.slots.some(({ status }) => status === 'ok');
    for (const slot of result.slots)
      this.log(renderSlot(slot, this.paint, { withText: !compares }) + (compares ? '' : '\n'));
    try {
      return { ...result, comparison: compares ? await this.compare(result, signal) : undefined };
    } finally {
      this.log(result.dir);
    }
  }

  private async compare({ dir }: FanResult, signal: AbortSignal): Promise<Answer> {
    const view = this.progress({ streamAnswer: !this.jsonEnabled() });
    const comparison = await (await this.atris()).fans.compare({ dir }, { signal, onEvent: view.onEvent });
    view.print(renderRunEnd(comparison, painter(process.stderr)));
    process.exitCode ||= exitCodeOfRun(comparison);
    return comparison;
  }
}
