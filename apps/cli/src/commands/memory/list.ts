import type { Memory } from '@atris/sdk';
import { renderMemories } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { classFlag } from './shared.ts';

export default class MemoryList extends BaseCommand {
  static override summary = "List this project's memories.";
  static override hiddenAliases = ['memory'];
  static override flags = {
    class: classFlag({ summary: 'Only those of this class.' }),
    kind: Flags.string({ helpValue: 'LABEL', summary: 'Only those of this kind.' }),
    query: Flags.string({ helpValue: 'PROMPT', summary: 'Only those that a turn would recall for this prompt.' }),
  };

  async run(): Promise<{ memories: Memory[] }> {
    const { flags } = await this.parse(MemoryList);
    const memories = await (await this.atris()).memory.list(flags);
    this.log(renderMemories(memories, this.paint));
    return { memories };
  }
}
