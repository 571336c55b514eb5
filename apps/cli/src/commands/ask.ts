import type { Answer } from '@atris/sdk';
import { Args } from '@oclif/core';
import { choiceFlags, workerFlags } from '../flags.ts';
import { readPrompt } from '../prompt-input.ts';
import { askFailure, WorkCommand } from '../work-command.ts';

export default class Ask extends WorkCommand {
  static override summary = 'Ask an engine a question. It can read this project and change nothing.';
  static override examples = [
    '<%= config.bin %> ask "where are retries handled?"',
    'git diff | <%= config.bin %> ask "review this" - --engine codex',
  ];
  static override strict = false;
  static override args = {
    question: Args.string({ description: 'The question, or - to read it from stdin.', ignoreStdin: true }),
  };
  static override flags = { ...choiceFlags, ...workerFlags };

  protected override failureDocument = askFailure;

  async run(): Promise<Answer> {
    const { argv, flags } = await this.parse(Ask);
    return this.ask(await readPrompt(argv), flags);
  }
}
