import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const CORE = '@atris/core';
const TESTKIT = '@atris/testkit';

export interface AtrisDependencies {
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/**
 * What a new adapter needs of atris. An atris from a checkout, from tarballs or from git has both packages at hand,
 * and may have no registry behind it, so development links to those copies. npm prefers a dev dependency at the root
 * and ignores it in a published package, where the range applies.
 */
export function atrisDependencies(hostDir: string): AtrisDependencies {
  const [core, testkit] = [CORE, TESTKIT].map((name) => copyBeside(hostDir, name));
  if (core && testkit) {
    return {
      dependencies: { [CORE]: `^${manifestIn(core).version}` },
      devDependencies: { [CORE]: `file:${core}`, [TESTKIT]: `file:${testkit}` },
    };
  }
  // The published CLI names the versions that it was built with.
  const rangeOf = (name: string): string => manifestIn(hostDir).devDependencies?.[name] ?? 'latest';
  return { dependencies: { [CORE]: rangeOf(CORE) }, devDependencies: { [TESTKIT]: rangeOf(TESTKIT) } };
}

function copyBeside(hostDir: string, name: string): string | undefined {
  const folders = createRequire(join(hostDir, 'package.json')).resolve.paths(name) ?? [];
  const dir = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  return dir && realpathSync(dir);
}

function manifestIn(dir: string): { version: string; devDependencies?: Record<string, string> } {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
}
