// The root's `prepare` script. It lets `npm install -g git+<url>` give a working atris, by building in npm's
// temporary clone and leaving the CLI with its dependencies in dist/, which is all that the root package ships.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { root } from './prepare.js';

const clone = resolve(root);
const { name, packageManager } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));

// Real files in a flat tree, since npm packs no links.
const DEPLOY = [
  '--prod',
  '--ignore-scripts',
  '--config.inject-workspace-packages=true',
  '--config.node-linker=hoisted',
  '--config.package-import-method=copy',
];

// `prepare` also runs after an ordinary install in a checkout, where there is nothing to do.
if (basename(clone).startsWith('git-clone')) {
  freeGlobalSlot();
  // npm runs the script twice in the same clone.
  if (!existsSync(join(clone, 'dist'))) buildAndDeploy();
}

/**
 * The install that npm runs inside the clone inherits `--global`, and so links the clone into the global folder.
 * Left alone, that link outlives the clone, and npm reports success for a command that points at nothing.
 */
function freeGlobalSlot() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: nested } = process.env;
  if (global !== 'true' || nested) return;
  const slot = join(prefix, 'lib', 'node_modules', name);
  if (!existsSync(slot) || realpathSync(slot) !== clone) return;
  unlinkSync(slot);
  mkdirSync(slot);
}

function buildAndDeploy() {
  const { npm_config_global, npm_config_prefix, npm_config_location, ...local } = process.env;
  const options = { cwd: clone, env: { ...local, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' }, stdio: ['ignore', 2, 2] };
  const pnpm = (...args) => execFileSync('npx', ['--yes', packageManager, ...args], options);
  const deploy = (filter, folder) => {
    const staging = join(clone, '.cache', 'deploy');
    pnpm('--filter', filter, 'deploy', ...DEPLOY, staging);
    // A copy has no hard links, on which npm stops halfway through packing.
    cpSync(staging, join(clone, folder), { recursive: true, verbatimSymlinks: true });
    rmSync(staging, { recursive: true });
  };
  // Its dependencies are large, and the CLI does not come with it.
  const withoutTemporal = '--filter=!@atris/plugin-temporal';
  pnpm('install', '--frozen-lockfile', '--ignore-scripts', withoutTemporal);
  pnpm('build', withoutTemporal);
  deploy('@atris/cli', 'dist');
  // An adapter that `atris engine new` writes links to this copy, and so needs no registry for it.
  deploy('@atris/testkit', 'dist/node_modules/@atris/testkit');
}
