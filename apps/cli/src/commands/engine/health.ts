import type { Cooling } from '@atris/sdk';
import { plural, renderCoolings } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class EngineHealth extends BaseCommand {
  static override summary = 'Show who is cooling, or end a cooling.';
  static override examples = ['<%= config.bin %> engine health codex --clear'];
  static override args = { name: Args.string({ description: 'Only this engine.', ignoreStdin: true }) };
  static override flags = {
    clear: Flags.boolean({ summary: 'End the cooling now.' }),
    set: Flags.string({ options: ['ready'], summary: 'The same as --clear.' }),
  };

  async run(): Promise<{ coolings: Cooling[] } | { cleared: Cooling[] }> {
    const { args, flags } = await this.parse(EngineHealth);
    const atris = await this.atris();
    if (flags.clear || flags.set) {
      const cleared = atris.clearCoolings(args.name);
      this.log(`Ended ${plural(cleared.length, 'cooling')}.`);
      return { cleared };
    }
    const coolings = atris.coolings(args.name);
    this.log(renderCoolings(coolings, this.paint));
    return { coolings };
  }
}
