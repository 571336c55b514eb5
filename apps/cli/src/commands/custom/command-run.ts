import type { TurnResult } from '@atris/sdk';
import { Args } from '@oclif/core';
import { readPrompt } from '../../prompt-input.ts';
import { turnFlags, turnOptionsOf } from '../../turn-flags.ts';
import { turnFailure, WorkCommand } from '../../work-command.ts';

export default class CommandRun extends WorkCommand {
  static override summary = "Take a turn with a custom command's template as the prompt.";
  static override strict = false;
  static override args = {
    name: Args.string({ description: 'The custom command.', required: true, ignoreStdin: true }),
    arguments: Args.string({ description: 'What fills the template; - reads stdin.', ignoreStdin: true }),
  };
  static override flags = turnFlags;

  protected override failureDocument = turnFailure;

  async run(): Promise<TurnResult> {
    const { args, argv, flags } = await this.parse(CommandRun);
    return this.do(await readPrompt(argv.slice(1)), { ...turnOptionsOf(flags), command: args.name });
  }
}
