import type { Answer, BuildResult, MissionRun } from '@atris/sdk';
import { Args } from '@oclif/core';
import { buildFlags, choiceFlags, workerFlags } from '../../flags.ts';
import { readPrompt, readTaskIds } from '../../prompt-input.ts';
import { pipelineChoicesOf, pipelineFlags } from '../../turn-flags.ts';
import { MissionCommand, missionRunFlags } from '../mission/shared.ts';
import { memberArg } from './parking.ts';

export default class MemberRun extends MissionCommand {
  static override summary = 'Give work to a member, which asks or builds by its job.';
  static override examples = [
    '<%= config.bin %> member run navigator "where are retries handled?"',
    '<%= config.bin %> member run executor APP-3',
  ];
  static override strict = false;
  static override args = {
    ...memberArg,
    work: Args.string({
      description: 'The work in words, task ids, or - to read stdin. With none, its current mission.',
      ignoreStdin: true,
    }),
  };
  static override flags = { ...choiceFlags, ...workerFlags, ...buildFlags, ...pipelineFlags, ...missionRunFlags };

  async run(): Promise<Answer | BuildResult | MissionRun> {
    const { args, argv, flags } = await this.parse(MemberRun);
    const atris = await this.atris();
    const words = argv.slice(1);
    const { member, choices, promptFor } = atris.assignmentOf(args.member, pipelineChoicesOf(flags));
    if (words.length === 0)
      return this.runMission((await atris.missions.currentOf(member.name)).id, pipelineChoicesOf(flags));
    if (member.kind !== 'build') return this.ask(promptFor(await readPrompt(words)), choices);
    const tasks = await readTaskIds(words, (text) => atris.looksLikeTaskId(text));
    return this.build(tasks ? { tasks } : { work: await readPrompt(words) }, choices);
  }
}
