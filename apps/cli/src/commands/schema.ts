import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BaseCommand } from '../base-command.ts';
import { HOST_DIR } from '../host.ts';

export default class Schema extends BaseCommand {
  static override summary = 'Print the JSON Schema of the settings files, for your editor.';
  static override description = 'Save it beside a settings file, and add "$schema": "./settings.schema.json" to that.';
  static override examples = ['<%= config.bin %> schema > atris/settings.schema.json'];

  async run(): Promise<object> {
    await this.parse(Schema);
    const schema = readFileSync(join(HOST_DIR, 'settings.schema.json'), 'utf8');
    this.log(schema.trimEnd());
    return JSON.parse(schema);
  }
}
