import { inert } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';

export default class Trust extends BaseCommand {
  static override summary = "Put this project's permission rules into effect, until they change.";
  static override flags = {
    revoke: Flags.boolean({ summary: 'Take the trust back.', exclusive: ['everyday'] }),
    everyday: Flags.boolean({
      allowNo: true,
      summary: "Instead, say whether builds here may run the ecosystem's everyday commands.",
    }),
  };

  async run(): Promise<object> {
    const { flags } = await this.parse(Trust);
    const atris = await this.atris();
    if (flags.everyday !== undefined) {
      await atris.allowEverydayCommands(flags.everyday);
      this.log(`Builds in this project may ${flags.everyday ? 'now' : 'not'} run its everyday commands.`);
      return { everyday: flags.everyday };
    }
    const result = await atris.trust(!flags.revoke);
    const rules = result.allow.map((rule) => `  ${JSON.stringify(rule)}`);
    if (flags.revoke) this.log(inert(`${result.settings} is no longer trusted.`));
    else if (rules.length === 0) this.log("This project's settings ask for nothing that needs trust.");
    else this.log(inert([`Trusted ${result.settings} as it now reads. Builds here may run:`, ...rules].join('\n')));
    return result;
  }
}
