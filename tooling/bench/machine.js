import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import { root } from '../scripts/prepare.js';

const BIN = join(root, 'apps/cli/bin/run.cjs');

/** A throwaway machine. Its scrubbed environment also drops NODE_EXTRA_CA_CERTS, which would slow `node -e 0`. */
export function createMachine(engines = {}) {
  const sandbox = createSandbox();
  const commands = Object.entries(engines).map(([id, { script, ...rest }]) => [
    id,
    { command: script && ['sh', '-c', script], ...rest },
  ]);
  writeFiles(sandbox.home, { '.atris/settings.json': JSON.stringify({ engines: Object.fromEntries(commands) }) });
  const node = (cwd, ...args) => ({ argv: [process.execPath, ...args], cwd, env: sandbox.env });
  return {
    ...sandbox,
    node,
    atris: (cwd, ...args) => node(cwd, BIN, ...args),
    git: (cwd, ...args) => execFileSync('git', args, { cwd, env: sandbox.env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    /** A repository of small source files, a hundred to a folder, packed as a clone is. */
    project(size, name = 'project') {
      const repo = sandbox.repository({ 'README.md': '' }, `${name}-${size}`);
      const file = (index) => [
        `src/${Math.floor(index / 100)}/${index}.js`,
        `export const value = ${index};\n`.repeat(40),
      ];
      repo.write(Object.fromEntries(Array.from({ length: size }, (_, index) => file(index))));
      repo.git('add', '.');
      repo.git('-c', 'gc.auto=0', 'commit', '--quiet', '--message', 'Add the sources');
      repo.git('repack', '-adq', '--window=0');
      return repo.dir;
    },
  };
}
