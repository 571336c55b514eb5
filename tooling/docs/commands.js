import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Config } from '@oclif/core';
import { build } from 'esbuild';
import { root } from '../scripts/prepare.js';

const CLI = join(root, 'apps/cli');

/**
 * The CLI's commands as oclif describes them, with those of the plugins that it comes with.
 * The shipped bundle shows oclif only the command that is being run, so the full list is compiled here.
 */
export async function loadCommands() {
  const cache = join(CLI, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'commands-'));
  try {
    const outfile = join(folder, 'commands.mjs');
    const entryPoints = [join(CLI, 'src/commands/index.ts')];
    await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
    const pjson = JSON.parse(readFileSync(join(CLI, 'package.json'), 'utf8'));
    pjson.oclif.commands.target = `./${relative(CLI, outfile)}`;
    const { commands } = await Config.load({ root: CLI, pjson, userPlugins: false, devPlugins: false });
    return commands.map((command) => ({ ...command, name: command.id.replaceAll(':', ' ') }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
