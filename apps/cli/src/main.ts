import { Config, run, settings } from '@oclif/core';
import { commands } from './commands/index.ts';
import { reportError, unknownCommand } from './errors.ts';
import { HOST_DIR } from './host.ts';
import { wantsJson } from './output.ts';

export { FlatHelp } from './help.ts';
export { commands };

export async function main(argv: string[]): Promise<void> {
  // Otherwise oclif looks for TypeScript sources to run in place of the bundle.
  settings.enableAutoTranspile = false;
  // A reader that has gone, as after `| head`, is no reason to stop a build halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    await run(argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv, await Config.load(HOST_DIR));
  } catch (error) {
    reportError(unknownCommand(error, Object.keys(commands)) ?? error, wantsJson(argv) ? {} : undefined);
  }
}
