import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare, root } from './prepare.js';

prepare();

// npm runs scripts in the repository's root, and atris works on the folder that the user is in.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const prefix = /^[\w./-]+$/.test(root) ? join(root, '.') : `'${join(root, '.').replaceAll("'", "'\\''")}'`;
process.env.ATRIS_COMMAND = `npm --prefix ${prefix} start --`;
// npm also put this repository's tools on PATH, where another project's checks would find them.
process.env.PATH = process.env.PATH.split(':')
  .filter((folder) => folder !== join(root, 'node_modules/.bin'))
  .join(':');
delete process.env.npm_config_prefix;
delete process.env.npm_config_global_prefix;
delete process.env.npm_config_globalconfig;

// In this process, so that Ctrl-C and the exit code are atris's own.
const { main } = await import(pathToFileURL(join(root, 'apps/cli/dist/main.js')).href);
const args = process.argv.slice(2);
await main(args.length > 0 ? args : ['demo']);
