import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare, root } from './prepare.js';

const load = (path) => import(pathToFileURL(join(root, path)).href);

prepare();

// npm runs scripts in the repository's root, and atris works on the folder that the user is in.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const { shellWord } = await load('packages/core/dist/index.js');
process.env.ATRIS_COMMAND = `npm --prefix ${shellWord(resolve(root))} start --`;
// npm also put this repository's tools on PATH, where another project's checks would find them.
process.env.PATH = process.env.PATH.split(':')
  .filter((folder) => folder !== join(root, 'node_modules/.bin'))
  .join(':');
// `--prefix` would make every npm command of a build work on this repository.
delete process.env.npm_config_prefix;
delete process.env.npm_config_global_prefix;
delete process.env.npm_config_globalconfig;

// In this process, so that Ctrl-C and the exit code are atris's own.
if (process.argv.length === 2) process.argv.push('demo');
await load('apps/cli/bin/run.cjs');
