import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { taskArg } from './task-arg.ts';

export default class FleetSend extends BaseCommand {
  static override summary = "Send a message to a task's worker.";
  static override examples = ['<%= config.bin %> fleet send APP-3 "keep the old flag as an alias"'];
  static override strict = false;
  static override args = {
    task: taskArg,
    text: Args.string({ description: 'The message, or - for stdin.', required: true, ignoreStdin: true }),
  };

  async run(): Promise<{ id: string; sent: true }> {
    const { args, argv } = await this.parse(FleetSend);
    const { fleet } = await this.atris();
    const { id } = await fleet.find(args.task);
    await fleet.send(id, await readPrompt(argv.slice(1)));
    this.log(`Sent. The worker of ${id} gets it when it starts, or when its current run ends.`);
    return { id, sent: true };
  }
}
