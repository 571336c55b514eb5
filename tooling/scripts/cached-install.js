import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npmEnvironment } from './npm-environment.js';
import { root } from './prepare.js';

/** Installs a package.json's dependencies into `.cache/<name>`, unless they are there already. Returns that folder. */
export function cachedInstall(name, manifest) {
  const folder = join(root, '.cache', name);
  // Written last, so that an interrupted install is not taken for a finished one.
  const stamp = join(folder, 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return folder;

  console.error(`Installing ${name} into ${folder}.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  install(folder);
  writeFileSync(stamp, manifest);
  return folder;
}

function install(folder) {
  // A vendor's install script would otherwise replace the developer's own copy of its program.
  const home = mkdtempSync(join(tmpdir(), 'atris-install-'));
  const env = { ...npmEnvironment(), PATH: process.env.PATH, HOME: home };
  try {
    const args = ['install', '--prefix', folder, '--no-package-lock', '--no-audit', '--no-fund'];
    const { status } = spawnSync('npm', args, { cwd: folder, env, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error(`npm could not install into ${folder}. Its output is above.`);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
