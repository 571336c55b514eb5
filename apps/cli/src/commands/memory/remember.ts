import type { Memory } from '@atris/sdk';
import { renderMemoryChange } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { readPrompt } from '../../prompt-input.ts';
import { memoryFlags } from './shared.ts';

export default class Remember extends BaseCommand {
  static override summary = 'Keep something in mind for later turns in this project.';
  static override examples = ['<%= config.bin %> remember "the API tests need redis running" --kind gotcha'];
  static override strict = false;
  static override args = { text: Args.string({ description: 'What to remember; - reads stdin.', ignoreStdin: true }) };
  static override flags = memoryFlags;

  async run(): Promise<Memory> {
    const { argv, flags } = await this.parse(Remember);
    const memory = await (await this.atris()).memory.remember({ ...flags, text: await readPrompt(argv) });
    this.log(renderMemoryChange(memory.createdAt === memory.confirmedAt ? 'Remembered' : 'Refreshed', memory));
    return memory;
  }
}
