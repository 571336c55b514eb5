import type { Memory } from '@atris/sdk';
import { renderMemoryChange } from '@atris/tui';
import { BaseCommand } from '../../base-command.ts';
import { idArg } from './shared.ts';

export default class MemoryRemove extends BaseCommand {
  static override summary = 'Forget one memory or several.';
  static override strict = false;
  static override args = idArg;

  async run(): Promise<{ removed: Memory[] }> {
    const { argv } = await this.parse(MemoryRemove);
    const removed = await (await this.atris()).memory.remove(argv.map(String));
    this.log(removed.map((memory) => renderMemoryChange('Forgot', memory)).join('\n'));
    return { removed };
  }
}
