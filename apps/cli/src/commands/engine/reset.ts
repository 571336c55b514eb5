import { BaseCommand } from '../../base-command.ts';

export default class EngineReset extends BaseCommand {
  static override summary = 'Forget the default engine.';

  async run(): Promise<object> {
    await this.parse(EngineReset);
    const id = await (await this.atris()).switchEngine(null);
    this.log('There is no default engine now. `atris engine roster` shows who does each job.');
    return { default: id };
  }
}
