import type { ModelMenu } from '@atris/sdk';
import { renderModelMenus } from '@atris/tui';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class EngineModels extends BaseCommand {
  static override summary = 'List the models that each installed engine offers. Spends nothing.';
  static override strict = false;
  static override args = { name: Args.string({ description: 'Only these engines.', ignoreStdin: true }) };

  async run(): Promise<{ engines: ModelMenu[] }> {
    const { argv } = await this.parse(EngineModels);
    const engines = await (await this.atris()).models(argv.map(String));
    this.log(renderModelMenus(engines, this.paint));
    return { engines };
  }
}
