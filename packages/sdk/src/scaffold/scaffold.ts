import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { AtrisError, isEngineId, messageOf } from '@atris/core';
import { RESERVED_NAMES } from '../engines/catalog.ts';
import { atrisDependencies } from './atris-dependencies.ts';
import { packageFiles } from './package-files.ts';
import { sourceFiles } from './source-files.ts';

const LONGEST_ID = 64;

export interface ScaffoldOptions {
  /** The folder in which the package's own folder is made. */
  cwd: string;
  /** The CLI's package folder, which tells which versions of atris's packages to depend on. */
  hostDir: string;
}

export interface ScaffoldResult {
  id: string;
  package: string;
  dir: string;
  /** Relative to `dir`. */
  files: string[];
}

/** Writes a new adapter package that builds and passes as it is. It writes all of it or nothing. */
export function scaffoldAdapter(name: string, { cwd, hostDir }: ScaffoldOptions): ScaffoldResult {
  const id = checkedId(name.replace(/^atris-engine-/, ''));
  const packageName = `atris-engine-${id}`;
  const dir = resolve(cwd, packageName);
  const files = { ...packageFiles(id, packageName, atrisDependencies(hostDir)), ...sourceFiles(id) };
  claimFolder(dir);
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(resolve(dir, path)), { recursive: true });
      writeFileSync(resolve(dir, path), content);
    }
  } catch (error) {
    rmSync(dir, { recursive: true, force: true });
    throw error;
  }
  return { id, package: packageName, dir, files: Object.keys(files) };
}

function checkedId(id: string): string {
  if (!isEngineId(id) || id.length > LONGEST_ID) {
    const rule = `up to ${LONGEST_ID} lower-case letters, digits, - and _, and starts with a letter or digit`;
    throw new AtrisError('usage', `An engine's name is ${rule}, as in \`atris engine new wren\`.`);
  }
  if (RESERVED_NAMES.includes(id)) throw new AtrisError('usage', `"${id}" is reserved by atris; choose another name.`);
  return id;
}

function claimFolder(dir: string): void {
  try {
    mkdirSync(dir);
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    const problem = exists
      ? 'already exists; move it away or choose another name'
      : `cannot be made: ${messageOf(error)}`;
    throw new AtrisError('usage', `${dir} ${problem}.`, { cause: error });
  }
}
