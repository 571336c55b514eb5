import type { Diagnosis } from '@atris/sdk';
import { renderDiagnoses } from '@atris/tui';
import { Args, Flags } from '@oclif/core';
import { BaseCommand } from '../../base-command.ts';

export default class EngineDoctor extends BaseCommand {
  static override hiddenAliases = ['doctor'];
  static override summary = 'Show whether each engine is installed and logged in, who pays, and how to fix it.';
  static override description = 'Spends nothing, unless --smoke is given.';
  static override strict = false;
  static override args = { name: Args.string({ description: 'Only these engines.', ignoreStdin: true }) };
  static override flags = { smoke: Flags.boolean({ summary: 'Also send each ready engine one tiny prompt.' }) };

  async run(): Promise<{ engines: Diagnosis[] }> {
    const { argv, flags } = await this.parse(EngineDoctor);
    const atris = await this.atris();
    const watch = flags.smoke ? { signal: this.cancellation().signal, onEvent: this.progress().onEvent } : undefined;
    const engines = await atris.doctor({ engines: argv.map(String), smoke: flags.smoke, ...watch });
    watch?.signal.throwIfAborted();
    this.log(renderDiagnoses(engines, this.paint));
    if (atris.staleDefault) this.log(this.paint('yellow', atris.staleDefault));
    // Few people install every engine, so a missing one is a problem only when it is named or none is ready.
    const wanting = engines.some(({ ready, smoke }) => !ready && (smoke || argv.length > 0));
    process.exitCode = engines.some(({ ready }) => ready) ? Number(wanting) : 3;
    return { engines };
  }
}
