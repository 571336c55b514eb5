import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSandbox, writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';

function check(name, files, target = '') {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  writeFiles(root, files);
  return execa(
    process.execPath,
    [fileURLToPath(new URL(`../checks/${name}.js`, import.meta.url)), join(root, target)],
    { reject: false },
  );
}

const SOUND = {
  'packages/core/src/index.ts': 'export const one: number = 1;',
  'packages/store/src/index.ts': "export { one } from '@atris/core';",
  'plugins/engine-a/src/index.ts': "export { one } from '@atris/core';\nexport * from './own.ts';",
  'plugins/engine-a/src/own.ts': 'export type Own = string;',
};

test('imports that point down pass', async () => {
  expect(await check('imports', SOUND)).toMatchObject({ exitCode: 0, stdout: 'Imports point down in all 3 packages.' });
});

test.each([
  ['packages/core/src/up.ts', "export { one } from '@atris/store';", 'imports point down'],
  [
    'packages/core/src/up.ts',
    "import type { One } from '../../store/src/index.ts';\nexport type Two = One;",
    'imports point down',
  ],
  ['packages/store/src/up.ts', "await import('@atris/sdk');", 'imports point down'],
  ['plugins/engine-b/src/index.ts', "export * from '@atris/engine-a';", 'adapters import only core'],
  ['packages/store/src/named.ts', "export * from '@atris/engine-a';", 'adapters are found at run time'],
  ['packages/store/src/kit.ts', "export * from '@atris/testkit';", 'the testkit is for tests'],
  ['packages/stray/src/index.ts', 'export {};', 'has no place'],
])('%s with `%s` fails the import check', async (path, source, problem) => {
  expect(await check('imports', { ...SOUND, [path]: source })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(problem),
  });
});

test.each([
  ['resolution: {integrity: sha512-abc}', 0],
  ['resolution: {tarball: https://registry.example.invalid/a.tgz}', 1],
])('the lockfile line `%s` gives exit code %i', async (line, exitCode) => {
  expect((await check('lockfile', { 'lock.yaml': line }, 'lock.yaml')).exitCode).toBe(exitCode);
});
