import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './prepare.js';

/** Returns the path in the environment's `variable`, or else that of conda-forge's `program`, which it installs once. */
export function condaProgram({ program, spec, variable }) {
  const prefix = join(root, '.cache', program);
  const path = process.env[variable] || join(prefix, 'bin', program);
  if (process.env[variable] || existsSync(path)) return path;
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', spec];
  try {
    execFileSync('micromamba', args, { stdio: ['ignore', 2, 2] });
  } catch (cause) {
    throw new Error(`Could not install ${spec} with micromamba; set ${variable} to the path of its ${program}.`, {
      cause,
    });
  }
  return path;
}
