import type { FanResult } from '@atris/sdk';
import { painter, renderPlan, renderRunEnd } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { exitCodeOfFan } from '../exit-codes.ts';
import { fanOptionsOf, slotArgs, slotFlags } from '../fan-flags.ts';
import { readPrompt } from '../prompt-input.ts';
import { fanFailure } from '../work-command.ts';

const TIMED_OUT_EXIT_CODE = 124;

export default class Run extends BaseCommand {
  static override summary = 'Give one prompt to one engine, stream its answer and keep it in a run folder.';
  static override description = "The last line on stdout is the run's folder.";
  static override examples = ['<%= config.bin %> run -p claude -C . -- "summarise the risks of this change"'];
  static override strict = false;
  static override args = slotArgs;
  static override flags = {
    ...slotFlags,
    yolo: Flags.boolean({ summary: 'Let it edit this very folder, and run any command.' }),
  };

  protected override failureDocument = fanFailure;

  async run(): Promise<FanResult> {
    const { argv, flags } = await this.parse(Run);
    const { fans } = await this.atris(flags.cwd);
    const prompt = await readPrompt(argv);
    const view = this.progress({ streamAnswer: !this.jsonEnabled() });
    const result = await fans.run(prompt, {
      ...fanOptionsOf(flags),
      signal: this.cancellation({ whenUnread: true }).signal,
      onEvent: view.onEvent,
      onSlotEvent: (_, event) => view.onEvent(event),
    });
    const [answer] = result.slots;
    view.print(answer ? renderRunEnd({ ...answer, id: result.id }, painter(process.stderr)) : renderPlan(result));
    if (answer?.branch) view.print(`Its work, unchecked, is on the branch ${answer.branch}.`);
    process.exitCode = answer?.status === 'timeout' ? TIMED_OUT_EXIT_CODE : exitCodeOfFan(result, true);
    this.log(result.dir);
    return result;
  }
}
