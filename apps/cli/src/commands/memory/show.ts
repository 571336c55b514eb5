import type { Memory } from '@atris/sdk';
import { renderMemory } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { idArg } from './shared.ts';

export default class MemoryShow extends BaseCommand {
  static override summary = 'Show one memory in full.';
  static override args = idArg;

  async run(): Promise<Memory> {
    const { args } = await this.parse(MemoryShow);
    const memory = await (await this.atris()).memory.show(args.id);
    this.log(renderMemory(memory, this.paint));
    return memory;
  }
}
