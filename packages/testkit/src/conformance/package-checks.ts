import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { CONTRACT_VERSION, type Engine } from '@atris/core';
import type { Checks } from './types.ts';

interface AdapterPackage {
  engines: readonly Engine[];
  dir: string;
  buildsOn: readonly string[];
}

interface Manifest {
  name: string;
  exports?: unknown;
  oclif?: object;
  atris?: { contract?: number; engines?: { id: string; binary?: string }[] };
}

const ADAPTER_NAME = /^(?:@atris\/engine-|(?:@[^/]+\/)?atris-engine-)./;
const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]((?:\.\.?|@atris)\/[^'"]+)['"]/g;

export const packageChecks: Checks<AdapterPackage> = {
  *manifest({ engines, dir }) {
    const { name, atris, oclif } = manifestIn(dir);
    if (!ADAPTER_NAME.test(name)) yield `atris does not look for "${name}". Name it atris-engine-*, in any scope.`;
    if (!oclif) yield 'package.json needs `"oclif": {}`, or `atris plugins install` refuses it.';
    if (atris?.contract !== CONTRACT_VERSION) yield `\`atris.contract\` in package.json must be ${CONTRACT_VERSION}.`;
    const [declared, exported] = [idsOf(atris?.engines ?? []), idsOf(engines)];
    if (declared !== exported) yield `\`atris.engines\` lists [${declared}], but the package exports [${exported}].`;
    for (const { id, binary } of atris?.engines ?? []) {
      const real = engines.find((engine) => engine?.id === id)?.cli?.binary;
      if (binary && binary !== real) yield `\`atris.engines\` gives ${id} the binary ${binary}, but it runs ${real}.`;
    }
    if (engines.length === 0) yield 'The package exports no engine.';
  },

  *imports({ dir, buildsOn }) {
    const { name, exports } = manifestIn(dir);
    const allowed = ['@atris/core', name, ...buildsOn];
    const files = new Set([createRequire(resolve(dir, 'package.json')).resolve(exports ? name : resolve(dir))]);
    for (const file of files) {
      for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
        if (specifier.startsWith('.')) files.add(moduleAt(resolve(dirname(file), specifier)) ?? file);
        else if (!allowed.includes(specifier.split('/', 2).join('/')))
          yield `${relative(dir, file)} imports ${specifier}. Of atris's packages, an adapter imports only @atris/core.`;
      }
    }
  },
};

function manifestIn(dir: string): Manifest {
  return JSON.parse(readFileSync(resolve(dir, 'package.json'), 'utf8'));
}

function idsOf(engines: readonly { id: string }[]): string {
  return engines
    .map((engine) => engine?.id)
    .sort()
    .join(', ');
}

/** Text in a string or a comment can look like an import, and then leads nowhere. */
function moduleAt(path: string): string | undefined {
  try {
    return createRequire(path).resolve(path);
  } catch {
    return undefined;
  }
}
