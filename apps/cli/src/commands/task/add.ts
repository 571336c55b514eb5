import type { Task } from '@atris/sdk';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { newTaskFlags, newTaskOf } from './shared.ts';

export default class TaskAdd extends BaseCommand {
  static override summary = 'Record a task, to build later.';
  static override hiddenAliases = ['task:new'];
  static override examples = ['<%= config.bin %> task add "Read CRLF files. Done: the fixture loads. Check: npm test"'];
  static override strict = false;
  static override args = {
    title: Args.string({ description: 'The work, with optional Done: and Check: parts.', ignoreStdin: true }),
  };
  static override flags = { ...newTaskFlags };

  async run(): Promise<Task> {
    const { argv, flags } = await this.parse(TaskAdd);
    const task = await (await this.atris()).tasks.add(newTaskOf(await readPrompt(argv), flags));
    this.log(
      task.plan
        ? `Added ${task.id}. Plan it: atris task plan ${task.id} "<text>"`
        : `Added ${task.id}. Build it: atris build ${task.id}`,
    );
    return task;
  }
}
