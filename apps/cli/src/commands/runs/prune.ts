import { plural } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class RunsPrune extends BaseCommand {
  static override summary = 'Remove old runs and idle worktrees. Branches and unsaved work stay.';
  static override flags = {
    days: Flags.integer({
      helpValue: 'N',
      summary: 'Keep the runs of this many days; 0 keeps none.',
      default: 30,
      min: 0,
      max: 36_500,
    }),
  };

  async run(): Promise<object> {
    const { flags } = await this.parse(RunsPrune);
    const atris = await this.atris();
    const removed = await atris.prune(flags.days);
    this.log(
      `Removed ${plural(removed.runs, 'run')} older than ${plural(flags.days, 'day')}, and ${plural(removed.worktrees, 'idle worktree')}.`,
    );
    const { setAside } = atris;
    if (setAside)
      this.log(
        `Kept ${plural(setAside.files, 'file')} in ${setAside.folder}: edits that a rule put back, of which there may be no other copy. Delete what you do not need.`,
      );
    return { removed, setAside };
  }
}
