import type { UndoResult } from '@atris/sdk';
import { renderUndo } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';

export default class Undo extends BaseCommand {
  static override summary = 'Put the files that a turn changed back as they were before it.';
  static override args = {
    turn: Args.string({
      description: 'A turn. The default is the latest whose changes still stand.',
      ignoreStdin: true,
    }),
  };
  static override flags = { force: Flags.boolean({ summary: 'Also give up later changes to those files.' }) };

  async run(): Promise<UndoResult> {
    const { args, flags } = await this.parse(Undo);
    const { turns } = await this.atris();
    const result = await turns.undo(args.turn, {
      ...flags,
      onEvent: this.progress().onEvent,
      signal: this.cancellation().signal,
    });
    this.log(renderUndo(result, this.paint));
    return result;
  }
}
