import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AtrisError } from '@atris/core';
import { pluginsFolder } from '@atris/sdk/home';
import { Config, run, settings } from '@oclif/core';
import { commands as builtIn } from './commands/index.ts';
import { errorDocument, reportError, reportLostOutput, unknownCommand } from './errors.ts';
import { HOST_DIR } from './host.ts';
import { printJson, wantsJson } from './output.ts';

export { RootHelp } from './help.ts';
/** What oclif is offered. It reads every command's flags at each start, so it gets only those that may be meant. */
export const commands: typeof builtIn = {};

const LINGER_MS = 200;

export async function main(argv: string[]): Promise<void> {
  // Otherwise oclif looks for TypeScript sources to run in place of the bundle.
  settings.enableAutoTranspile = false;
  // A reader that has gone, as after `| head`, is no reason to stop a build halfway.
  process.stderr.on('error', () => {});
  // oclif's own listener would throw.
  process.stdout.removeAllListeners('error').on('error', reportLostOutput);
  process.once('beforeExit', unfinished);
  const refuse = (error: unknown): void => {
    const refusal = reportError(error);
    if (wantsJson(argv)) printJson(errorDocument(refusal));
  };
  // As from an adapter's timer. It ends as a kill would: the watchdog ends the engines, and the work is recovered.
  process.once('uncaughtException', (error) => {
    refuse(error);
    process.exit();
  });
  try {
    const words = inOclifOrder(argv);
    await run(words, await loadConfig(words));
  } catch (error) {
    refuse(unknownCommand(error, [...Object.keys(builtIn), 'plugins', 'autocomplete']) ?? error);
  }
  process.off('beforeExit', unfinished);
  // An adapter may have left a timer or a socket open.
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))),
  );
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/** Node exits with 0 when all that is left is a promise that nothing will settle, such as an adapter's. */
function unfinished(): void {
  reportError(new AtrisError('failed', 'The command stopped before it was done; an adapter may be at fault.'));
}

/** oclif wants the command first. */
function inOclifOrder([first, ...rest]: string[]): string[] {
  if (first === 'version') return ['--version'];
  if (first === 'help') return [...rest, '--help'];
  if (first === '--json' && rest[0]?.startsWith('-') === false)
    return rest.toSpliced(rest.includes('--') ? rest.indexOf('--') : rest.length, 0, first);
  if (first === undefined) return ['repl'];
  return /^-(?!(?:h|v|-help|-version)$)/.test(first) ? ['repl', first, ...rest] : [first, ...rest];
}

/** Built-in commands start without oclif's plugins, each of which would add to every call. */
function loadConfig([command = '']: readonly string[]): Promise<Config> {
  const meant = Object.entries(builtIn).filter(([id, { aliases, hiddenAliases }]) =>
    [id, ...aliases, ...hiddenAliases].some((name) => name.split(':')[0] === command),
  );
  const isBuiltIn = command === '--version' || meant.length > 0;
  // The REPL offers the others.
  Object.assign(commands, isBuiltIn && command !== 'repl' ? Object.fromEntries(meant) : builtIn);
  if (isBuiltIn) {
    const pjson = JSON.parse(readFileSync(join(HOST_DIR, 'package.json'), 'utf8'));
    return Config.load({
      root: HOST_DIR,
      userPlugins: false,
      pjson: { ...pjson, oclif: { ...pjson.oclif, plugins: [] } },
    });
  }
  // oclif's name for the folder of installed plugins.
  process.env.ATRIS_DATA_DIR = pluginsFolder(process.env);
  return Config.load(HOST_DIR);
}
