import type { MemoryImport as Imported } from '@atris/sdk';
import { renderMemoryImport } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { memoryFlags } from './shared.ts';

export default class MemoryImport extends BaseCommand {
  static override summary = 'Remember each bullet or line of a file.';
  static override args = {
    file: Args.string({ description: 'Markdown or plain text, or - for stdin.', required: true, ignoreStdin: true }),
  };
  static override flags = memoryFlags;

  async run(): Promise<Imported> {
    const { args, flags } = await this.parse(MemoryImport);
    const result = await (await this.atris()).memory.importNotes(args.file === '-' ? process.stdin : args.file, flags);
    this.log(renderMemoryImport(result));
    return result;
  }
}
