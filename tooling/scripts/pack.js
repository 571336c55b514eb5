import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { root, toolEnv } from './prepare.js';

const pnpm = (...args) => execFileSync('pnpm', args, { cwd: root, env: toolEnv, encoding: 'utf8' });

/** Packs every public package, as built, into `folder`. pnpm fills in the version ranges and adds the licence. */
export function packAll(folder) {
  const packages = JSON.parse(pnpm('list', '--recursive', '--depth=-1', '--json')).filter((entry) => !entry.private);
  pnpm(...packages.map(({ name }) => `--filter=${name}`), 'pack', `--pack-destination=${resolve(folder)}`);
  return packages.map(({ name, version }) => ({
    name,
    version,
    tarball: join(resolve(folder), `${name.replace('@', '').replace('/', '-')}-${version}.tgz`),
  }));
}
