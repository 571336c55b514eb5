import type { GuardCheck } from '@atris/sdk';
import { renderGuardCheck } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class RulesCheck extends BaseCommand {
  static override summary = 'Try the guards on a command or a path. Exits 1 if one blocks it.';
  static override examples = [
    '<%= config.bin %> rules check bash "git push --force"',
    '<%= config.bin %> rules check read .env',
  ];
  static override strict = false;
  static override args = {
    tool: Args.string({ description: 'bash, edit, write or read.', required: true, ignoreStdin: true }),
    subject: Args.string({
      description: 'The command line, in quotes, or the path.',
      required: true,
      ignoreStdin: true,
    }),
  };

  async run(): Promise<GuardCheck> {
    const { args, argv } = await this.parse(RulesCheck);
    const check = await (await this.atris()).custom.check(args.tool, argv.slice(1).join(' '));
    this.log(renderGuardCheck(check, this.paint));
    if (check.blocked) process.exitCode = 1;
    return check;
  }
}
