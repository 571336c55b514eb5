import type { ImportResult } from '@atris/sdk';
import { renderImport } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { asFlag } from './shared.ts';

export default class TaskImport extends BaseCommand {
  static override summary = 'Add the open items of a Markdown checklist as tasks.';
  static override args = {
    file: Args.string({ description: 'The checklist, or - for stdin.', required: true, ignoreStdin: true }),
  };
  static override flags = asFlag;

  async run(): Promise<ImportResult> {
    const { args, flags } = await this.parse(TaskImport);
    const result = await (await this.atris()).tasks.importChecklist(
      args.file === '-' ? process.stdin : args.file,
      flags,
    );
    this.log(renderImport(result, this.paint));
    return result;
  }
}
