import type { BuildResult } from '@atris/sdk';
import { Args } from '@oclif/core';
import { buildFlags, choiceFlags, workerFlags } from '../flags.ts';
import { readPrompt, readTaskIds } from '../prompt-input.ts';
import { buildFailure, WorkCommand } from '../work-command.ts';

export default class Build extends WorkCommand {
  static override summary = 'Have an engine make a change in a worktree, check it, and land it on the current branch.';
  static override examples = [
    '<%= config.bin %> build "fix the failing test" --engine claude',
    '<%= config.bin %> build "accept CRLF in the parser" --verify "npm test -- parser"',
    '<%= config.bin %> build APP-3',
  ];
  static override strict = false;
  static override args = {
    work: Args.string({ description: 'The work in words, task ids, or - to read stdin.', ignoreStdin: true }),
  };
  static override flags = { ...choiceFlags, ...workerFlags, ...buildFlags };

  protected override failureDocument = buildFailure;

  async run(): Promise<BuildResult> {
    const { argv, flags } = await this.parse(Build);
    const atris = await this.atris();
    const tasks = await readTaskIds(argv, (text) => atris.looksLikeTaskId(text));
    return this.build(tasks ? { tasks } : { work: await readPrompt(argv) }, flags);
  }
}
