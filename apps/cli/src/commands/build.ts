import { AtrisError } from '@atris/core';
import type { BuildResult, BuildSubject } from '@atris/sdk';
import { Args, Flags } from '@oclif/core';
import { buildFlags, choiceFlags, workerFlags } from '../flags.ts';
import { readPrompt, readTaskIds } from '../prompt-input.ts';
import { loadTemporal } from '../temporal-plugin.ts';
import { pipelineChoicesOf, pipelineFlags } from '../turn-flags.ts';
import { buildFailure, WorkCommand } from '../work-command.ts';

export default class Build extends WorkCommand {
  static override summary = 'Have an engine make a change in a worktree, check it, and land it on the current branch.';
  static override examples = [
    '<%= config.bin %> build "fix the failing test" --engine claude',
    '<%= config.bin %> build "accept CRLF in the parser" --verify "npm test -- parser"',
    '<%= config.bin %> build APP-3 APP-4 --land pr',
    '<%= config.bin %> build --ready --workers 8',
  ];
  static override strict = false;
  static override args = {
    work: Args.string({ description: 'The work in words, task ids, or - to read stdin.', ignoreStdin: true }),
  };
  static override flags = {
    ...choiceFlags,
    ...workerFlags,
    ...buildFlags,
    ...pipelineFlags,
    mode: Flags.option({
      options: ['auto-edit', 'bypass'] as const,
      summary: 'What the engine may do. bypass is the same as --yolo.',
    })(),
    ready: Flags.boolean({ summary: 'Build every open task that can start, and those that come after them.' }),
    resume: Flags.boolean({ summary: 'Go on with the latest build that was killed or cancelled.' }),
    workers: Flags.integer({ char: 'w', helpValue: 'N', summary: 'How many engines work at once. The default is 4.' }),
    temporal: Flags.string({
      helpValue: 'ADDRESS',
      summary: 'Have the machines that run `atris worker` write the changes.',
    }),
    'best-of': Flags.integer({
      helpValue: 'N',
      summary: 'Give each task to N workers, and land the best proven change.',
    }),
  };

  protected override failureDocument = buildFailure;

  async run(): Promise<BuildResult> {
    const { argv, flags } = await this.parse(Build);
    const subject = await this.subjectOf(argv, flags);
    const { temporal: address } = flags;
    const courier =
      address === undefined ? undefined : (await loadTemporal()).temporalCourier({ address, env: process.env });
    const result = await this.build(subject, {
      ...pipelineChoicesOf(flags),
      yolo: flags.mode === 'bypass' || flags.yolo,
      courier,
      bestOf: flags['best-of'],
    });
    if (result.tasks.length === 0)
      this.log(
        flags.resume
          ? 'There is no interrupted build.'
          : 'No task is ready; `atris task list` shows them, and --resume goes on with interrupted ones.',
      );
    return result;
  }

  private async subjectOf(
    words: unknown[],
    { ready, resume }: { ready?: boolean; resume?: boolean },
  ): Promise<BuildSubject> {
    const atris = await this.atris();
    const tasks = await readTaskIds(words, (text) => atris.looksLikeTaskId(text));
    if (resume && (tasks || words.length === 0)) return { resume, tasks };
    if ((resume || ready) && words.length > 0)
      throw new AtrisError('usage', `--${resume ? 'resume' : 'ready'} chooses the work itself; leave out the words.`);
    if (ready) return { ready };
    return tasks ? { tasks } : { work: await readPrompt(words) };
  }
}
