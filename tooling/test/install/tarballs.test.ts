import { inject, onTestFinished, test } from 'vitest';
import { createMachine, expectWorkingAtris } from './machine.ts';
import { scaffoldAndTest } from './wren.ts';

test('atris installs from its packed tarballs', async () => {
  const machine = await createMachine();
  onTestFinished(machine.dispose);
  const packages = inject('packages');
  const needed = packages.filter(({ name }) => name !== '@atris/plugin-temporal');
  await machine.run('npm', ['install', '--global', ...needed.map(({ tarball }) => tarball)]);
  await expectWorkingAtris(machine, packages);
  await scaffoldAndTest(machine);
});
