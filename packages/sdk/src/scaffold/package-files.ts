import { CONTRACT_VERSION } from '@atris/core';
import type { AtrisDependencies } from './atris-dependencies.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
};

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** A new adapter's files other than its code, by path. */
export function packageFiles(id: string, name: string, atris: AtrisDependencies): Record<string, string> {
  const manifest = {
    name,
    version: '0.1.0',
    description: `The atris adapter for ${id}`,
    keywords: ['atris-engine'],
    license: 'MIT',
    type: 'module',
    engines: { node: '>=20.19' },
    exports: { '.': './dist/index.js', './package.json': './package.json' },
    files: ['dist'],
    scripts: { build: 'tsc', test: 'tsc && node --test', prepublishOnly: 'npm test' },
    atris: { contract: CONTRACT_VERSION, engines: [{ id }] },
    oclif: {},
    dependencies: atris.dependencies,
    devDependencies: { ...atris.devDependencies, '@types/node': '^20.19.0', typescript: '^7.1.2' },
  };
  return {
    'package.json': json(manifest),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': 'node_modules/\ndist/\n',
    'README.md': readme(id, name),
  };
}

function readme(id: string, name: string): string {
  return `# ${name}

Lets atris ask and build with the \`${id}\` command.

\`\`\`sh
atris plugins install ${name}
atris ask "where are retries handled?" --engine ${id}
\`\`\`

## Working on it

The adapter starts out describing an illustrative program. Make it describe the real one:

1. In \`src/invocation.ts\`, give the flags that start the program with no terminal.
2. In \`src/reader.ts\`, turn what it prints into events.
3. In \`src/index.ts\`, declare only the abilities that it really has.
4. In \`test/conformance.test.js\`, replace the samples with output that you recorded.

\`\`\`sh
npm install
npm test                # builds, and checks the adapter against the engine contract
atris plugins link .    # uses this folder's build
npm publish
\`\`\`
`;
}
