import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { root } from '../../scripts/prepare.js';
import { createMachine } from './machine.ts';
import { expectAnswerFrom, scaffoldAndTest } from './wren.ts';

test('an adapter scaffolded by a source checkout installs, passes and answers with no @atris registry', async () => {
  const machine = await createMachine();
  onTestFinished(machine.dispose);
  symlinkSync(join(root, 'apps/cli/bin/run.cjs'), join(machine.bin, 'atris'));
  await machine.run('atris', ['plugins', 'link', '.'], { cwd: await scaffoldAndTest(machine) });
  await expectAnswerFrom(machine, 'plugins', machine.project('linked'));
});
