import { text } from 'node:stream/consumers';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { runArg, runFlags, runPlaceOf } from '../fan-flags.ts';

export default class Collect extends BaseCommand {
  static override summary = 'Print a run or a fan as one Markdown note, or save it.';
  static override examples = [
    '<%= config.bin %> collect',
    '<%= config.bin %> collect 20311024T120000Z-ab12 --to memory/raw',
  ];
  static override args = runArg;
  static override flags = {
    to: Flags.string({ helpValue: 'PATH', summary: 'A folder, or a .md file, to write the note to.' }),
    ...runFlags,
  };

  async run(): Promise<object> {
    const { args, flags } = await this.parse(Collect);
    const { fans } = await this.atris();
    const place = runPlaceOf(args, flags);
    if (flags.to !== undefined) {
      const path = await fans.collect(place, flags.to);
      this.log(path);
      return { path };
    }
    if (this.jsonEnabled()) return { note: await text(fans.note(place)) };
    const view = this.progress({ streamAnswer: true });
    for await (const piece of fans.note(place)) await view.onEvent({ type: 'text', text: piece });
    return {};
  }
}
