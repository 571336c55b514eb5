import type { TurnResult } from '@atris/sdk';
import { Args } from '@oclif/core';
import { readPrompt } from '../prompt-input.ts';
import { turnFlags, turnOptionsOf } from '../turn-flags.ts';
import { turnFailure, WorkCommand } from '../work-command.ts';

export default class Do extends WorkCommand {
  static override summary =
    'Take one turn in this checkout: grounded, routed, checked, judged by another model, revised.';
  static override description = 'The changes stay uncommitted, and `atris undo` takes them back.';
  static override examples = [
    '<%= config.bin %> do "add a --quiet flag to the importer"',
    '<%= config.bin %> do --continue "now the same for the exporter" --budget 2',
    '<%= config.bin %> do "why is the cache cold?" --readonly',
  ];
  static override strict = false;
  static override args = {
    prompt: Args.string({ description: 'The request, or - to read it from stdin.', ignoreStdin: true }),
  };
  static override flags = turnFlags;

  protected override failureDocument = turnFailure;

  async run(): Promise<TurnResult> {
    const { argv, flags } = await this.parse(Do);
    return this.do(await readPrompt(argv), turnOptionsOf(flags));
  }
}
