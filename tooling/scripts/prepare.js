// Runs on a fresh clone, before any dependency is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

/** The environment in which the repository's own tools, pnpm among them, are on PATH. */
export const toolEnv = {
  ...process.env,
  PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
};

/** Installs and builds whatever is out of date. It prints to stderr only, and only what matters. */
export function prepare() {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read('pnpm-lock.yaml') !== read('node_modules/.pnpm/lock.yaml')) {
    const { packageManager } = JSON.parse(read('package.json'));
    console.error(`Installing dependencies with ${packageManager} and building. This happens once.`);
    quietly('npx', ['--yes', packageManager, 'install', '--frozen-lockfile', '--config.confirm-modules-purge=false']);
  }
  quietly('turbo', ['run', 'build', '--output-logs=errors-only']);
}

function quietly(command, args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd: root, env: toolEnv, encoding: 'utf8' });
  if (status === 0) return;
  console.error(`\`${command} ${args.join(' ')}\` failed:\n${error?.message ?? stdout + stderr}`);
  process.exit(1);
}
