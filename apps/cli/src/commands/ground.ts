import type { AtrisError } from '@atris/core';
import type { Grounding } from '@atris/sdk';
import { renderGrounding } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { errorDocument } from '../errors.ts';
import { readPrompt } from '../prompt-input.ts';

export default class Ground extends BaseCommand {
  static override summary = 'List the files and symbols that a task is most likely about.';
  static override description = 'Uses a local index of the project, with no model and no network.';
  static override examples = ['<%= config.bin %> ground "retries ignore the timeout"'];
  static override strict = false;
  static override args = {
    query: Args.string({ description: 'Words, names or a traceback; - reads stdin.', ignoreStdin: true }),
  };
  static override flags = {
    limit: Flags.integer({ helpValue: 'N', summary: 'Most files to list.', default: 10, min: 1 }),
  };

  async run(): Promise<Grounding> {
    const { argv, flags } = await this.parse(Ground);
    const query = await readPrompt(argv);
    const atris = await this.atris();
    const grounding = await atris.ground(query, { limit: flags.limit, signal: this.cancellation().signal });
    this.log(renderGrounding(grounding, this.paint));
    return grounding;
  }

  protected override failureDocument(error: AtrisError): object {
    return { files: [], ...errorDocument(error) };
  }
}
