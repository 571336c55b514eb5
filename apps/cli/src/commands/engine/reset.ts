import { BaseCommand } from '../../base-command.ts';

export default class EngineReset extends BaseCommand {
  static override summary = 'Forget the default engine, and use the first that is ready.';

  async run(): Promise<object> {
    await this.parse(EngineReset);
    const id = await (await this.atris()).switchEngine(null);
    this.log('atris now uses the first engine that is ready.');
    return { default: id };
  }
}
