import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { createMachine } from './machine.js';
import { compare } from './measure.js';

const COUNT = 20;
const LIMIT_PERCENT = 10;
// As heavy to load as an adapter with large dependencies, so that loading even one would show.
const HEAVY_ADAPTER = 'for (const end = Date.now() + 30; Date.now() < end; );\n';

function install(dir) {
  const names = Array.from({ length: COUNT }, (_, index) => `atris-engine-extra${index}`);
  writeFiles(dir, {
    'package.json': JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) }),
  });
  for (const name of names) {
    writeFiles(join(dir, 'node_modules', name), {
      'package.json': JSON.stringify({ name, version: '1.0.0' }),
      'index.js': HEAVY_ADAPTER,
    });
  }
}

export async function adapters(report) {
  const places = {
    none: () => {},
    'in the project': (_, cwd) => install(cwd),
    'as plugins': ({ home }) => install(join(home, '.atris/plugins')),
  };
  const machines = [];
  const cases = Object.entries(places).map(([name, arrange]) => {
    const machine = createMachine({ instant: { script: 'echo OK', enforcesReadOnly: true } });
    const cwd = machine.project(20);
    machines.push(machine);
    arrange(machine, cwd);
    return [name, machine.atris(cwd, 'ask', 'hi', '--engine', 'instant')];
  });
  const { none, ...others } = await compare(Object.fromEntries(cases), 21);
  report('ask, with the bundled adapters', `${none.toFixed(0)} ms`);
  for (const [name, median] of Object.entries(others)) {
    const percent = 100 * (median / none - 1);
    report(`with ${COUNT} more ${name}`, `${median.toFixed(0)} ms, ${percent.toFixed(1)}% more`, {
      text: `${LIMIT_PERCENT}%`,
      met: percent < LIMIT_PERCENT,
    });
  }
  for (const machine of machines) machine.dispose();
}
