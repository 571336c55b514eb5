import type { ScaffoldResult } from '@atris/sdk';
import { Args } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';
import { HOST_DIR, invocation } from '../../host.ts';

export default class EngineNew extends BaseCommand {
  static override summary = 'Write a new adapter package, which builds and passes its tests as it is.';
  static override args = {
    name: Args.string({ required: true, ignoreStdin: true, description: 'What users will type, such as wren.' }),
  };

  async run(): Promise<ScaffoldResult> {
    const { args } = await this.parse(EngineNew);
    const { scaffoldAdapter } = await import('@atris/sdk');
    const result = scaffoldAdapter(args.name, { cwd: process.cwd(), hostDir: HOST_DIR });
    const steps = [`cd ${result.package}`, 'npm install && npm test', `${invocation()} plugins link .`];
    this.log([`Created ${result.package}. Its README says what to change. Next:`, ...steps].join('\n  '));
    return result;
  }
}
