import { inert } from '@atris/tui';
import { Flags } from '@oclif/core';
import { BaseCommand } from '../base-command.ts';
import { loadTemporal } from '../temporal-plugin.ts';

export default class Worker extends BaseCommand {
  static override summary = "Offer this machine's engines to builds of this repository on other machines.";
  static override examples = ['<%= config.bin %> worker --temporal localhost:7233 --engine claude'];
  static override flags = {
    temporal: Flags.string({ required: true, helpValue: 'ADDRESS', summary: "The Temporal server's host and port." }),
    engine: Flags.string({
      char: 'e',
      helpValue: 'NAME',
      multiple: true,
      summary: 'Offer only these. The default is all that are installed.',
    }),
    workers: Flags.integer({
      char: 'w',
      helpValue: 'N',
      default: 4,
      min: 1,
      max: 64,
      summary: 'How many tasks to take at once for each engine.',
    }),
    yolo: Flags.boolean({ summary: 'Let the engines run any command here.' }),
  };

  async run(): Promise<{ engines: string[] }> {
    const { flags } = await this.parse(Worker);
    const { serve } = await loadTemporal();
    const atris = await this.atris();
    const onNotice = (message: string): void => void process.stderr.write(`${inert(message)}\n`);
    const offer = await atris.offer({
      engines: flags.engine,
      yolo: flags.yolo,
      onEvent: (event) => (event.type === 'notice' ? onNotice(event.message) : undefined),
      onTaskEvent(task, event) {
        if (event.type === 'notice') onNotice(`${task}  ${event.message}`);
        if (event.type === 'step' && event.stage) onNotice(`${task}  ${event.label}`);
      },
    });
    const { signal } = this.cancellation();
    await serve({ address: flags.temporal, env: process.env }, offer, { slots: flags.workers, signal, onNotice });
    return { engines: offer.engines };
  }
}
