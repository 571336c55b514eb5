import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AtrisError, CONTRACT_VERSION, type Engine, messageOf } from '@atris/core';

const ADAPTER_NAME = /^@atris\/engine-/;

/** An adapter as its package.json describes it, which is enough to list it without running its code. */
export interface AdapterPackage {
  name: string;
  version: string;
  dir: string;
  /** A lower rank is preferred when the user names no engine. */
  engines: { id: string; rank: number }[];
}

/** The adapters among the dependencies of the package in `hostDir`. */
export function findAdapters(hostDir: string): AdapterPackage[] {
  const manifestPath = join(hostDir, 'package.json');
  const folders = createRequire(manifestPath).resolve.paths('any') ?? [];
  const names = Object.keys(readJson(manifestPath).dependencies ?? {}).filter((name) => ADAPTER_NAME.test(name));
  return names.flatMap((name) => {
    const dir = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
    if (!dir) return [];
    const { version, atris } = readJson(join(dir, 'package.json'));
    return [{ name, version, dir, engines: atris.engines }];
  });
}

export async function loadAdapter({ name, dir }: AdapterPackage, id: string): Promise<Engine> {
  try {
    const entry = createRequire(join(dir, 'package.json')).resolve(name);
    const profiles: Engine[] = [(await import(pathToFileURL(entry).href)).default].flat();
    const engine = profiles.find((profile) => profile.id === id);
    if (!engine) throw new Error(`it exports no engine "${id}"`);
    if (engine.contract !== CONTRACT_VERSION)
      throw new Error(`it needs contract ${engine.contract}, and this atris has ${CONTRACT_VERSION}`);
    return engine;
  } catch (cause) {
    throw new AtrisError('no-engine', `${name} could not be loaded (${messageOf(cause)}); reinstall or update it.`, {
      cause,
    });
  }
}

function readJson(path: string): { version: string; dependencies?: object; atris: Pick<AdapterPackage, 'engines'> } {
  return JSON.parse(readFileSync(path, 'utf8'));
}
