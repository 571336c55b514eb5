import type { Memory } from '@atris/sdk';
import { renderMemoryChange } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { idArg, memoryFlags } from './shared.ts';

export default class MemoryEdit extends BaseCommand {
  static override summary = 'Change a memory.';
  static override args = {
    ...idArg,
    text: Args.string({ description: 'Its new text, in quotes.', ignoreStdin: true }),
  };
  static override flags = {
    ...memoryFlags,
    confidence: Flags.integer({ helpValue: '0-100', summary: 'How sure it is now.' }),
  };

  async run(): Promise<Memory> {
    const { args, flags } = await this.parse(MemoryEdit);
    const { kind, enforcement, confidence } = flags;
    const edit = { text: args.text, class: flags.class, kind, enforcement, confidence };
    const memory = await (await this.atris()).memory.edit(args.id, edit);
    this.log(renderMemoryChange('Changed', memory));
    return memory;
  }
}
