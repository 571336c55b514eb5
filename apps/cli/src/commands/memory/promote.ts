import type { Memory } from '@atris/sdk';
import { renderMemoryChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { classFlag, idArg, memoryFlags } from './shared.ts';

export default class MemoryPromote extends BaseCommand {
  static override summary = 'Make an observation a rule, or a rule a fact.';
  static override args = idArg;
  static override flags = {
    to: classFlag({ summary: 'RULE or FACT. Defaults to the next class.', aliases: ['class'] }),
    enforcement: memoryFlags.enforcement,
  };

  async run(): Promise<Memory> {
    const { args, flags } = await this.parse(MemoryPromote);
    const memory = await (await this.atris()).memory.promote(args.id, {
      class: flags.to,
      enforcement: flags.enforcement,
    });
    this.log(renderMemoryChange('Promoted', memory));
    return memory;
  }
}
