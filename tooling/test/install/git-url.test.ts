import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/prepare.js';
import { createMachine, expectWorkingAtris } from './machine.ts';
import { scaffoldAndTest } from './wren.ts';

// npm clones the repository, so this tests the last commit and not the working tree.
test('atris installs from a git URL', async () => {
  const machine = await createMachine();
  onTestFinished(machine.dispose);
  await machine.run('npm', ['install', '--global', `git+${pathToFileURL(resolve(root))}`]);
  await expectWorkingAtris(machine, inject('packages'));
  await scaffoldAndTest(machine);
});
