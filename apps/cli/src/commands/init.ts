import type { InitResult } from '@atris/sdk';
import { inert } from '@atris/tui';
import { BaseCommand } from '../base-command.ts';

export default class Init extends BaseCommand {
  static override summary = "Create this project's atris/ folder, for its settings, its task list and its team.";

  async run(): Promise<InitResult> {
    await this.parse(Init);
    const result = await (await this.atris()).init();
    const { root, created } = result;
    const next = 'Commit atris/ to share it. Next: atris task add "<title>"';
    this.log(
      inert(
        created.length > 0 ? `Created in ${root}:\n  ${created.join('\n  ')}\n${next}` : `${root} is already set up.`,
      ),
    );
    return result;
  }
}
