import type { Task } from '@atris/sdk';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { verifyFlag } from '../../flags.ts';
import { readPrompt } from '../../prompt-input.ts';

export default class TaskAdd extends BaseCommand {
  static override summary = 'Record a task, to build later.';
  static override hiddenAliases = ['task:new'];
  static override examples = ['<%= config.bin %> task add "Read CRLF files. Done: the fixture loads. Check: npm test"'];
  static override strict = false;
  static override args = {
    title: Args.string({ description: 'The work, with optional Done: and Check: parts.', ignoreStdin: true }),
  };
  static override flags = verifyFlag;

  async run(): Promise<Task> {
    const { argv, flags } = await this.parse(TaskAdd);
    const task = await (await this.atris()).addTask({ title: await readPrompt(argv), verify: flags.verify });
    this.log(`Added ${task.id}. Build it: atris build ${task.id}`);
    return task;
  }
}
