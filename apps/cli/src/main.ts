import { Config, run, settings } from '@oclif/core';
import { commands } from './commands/index.ts';
import { reportError, reportLostOutput, unknownCommand } from './errors.ts';
import { HOST_DIR } from './host.ts';
import { wantsJson } from './output.ts';

export { FlatHelp } from './help.ts';
export { commands };

export async function main(argv: string[]): Promise<void> {
  // Otherwise oclif looks for TypeScript sources to run in place of the bundle.
  settings.enableAutoTranspile = false;
  // A reader that has gone, as after `| head`, is no reason to stop a build halfway.
  process.stderr.on('error', () => {});
  // oclif's own listener would throw.
  process.stdout.removeAllListeners('error').on('error', reportLostOutput);
  try {
    await run(inOclifOrder(argv), await Config.load(HOST_DIR));
  } catch (error) {
    reportError(unknownCommand(error, Object.keys(commands)) ?? error, wantsJson(argv) ? {} : undefined);
  }
}

/** oclif wants the command first. */
function inOclifOrder([first, ...rest]: string[]): string[] {
  if (first === 'help') return [...rest, '--help'];
  if (first === '--json' && rest.length > 0)
    return rest.toSpliced(rest.includes('--') ? rest.indexOf('--') : rest.length, 0, first);
  return first === undefined ? [] : [first, ...rest];
}
