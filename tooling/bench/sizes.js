import { createAtris } from '@atris/sdk';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';

/** What atris adds around an instant engine and an instant check, at a usual size and at ten times that. */
export async function sizes(report) {
  const machine = createMachine({ editor: { script: 'echo more >> README.md; echo OK' } });
  const answering = createMachine({ reader: { script: 'echo OK' } });
  const judged = createMachine({
    editor: { script: 'echo more >> README.md; echo OK' },
    judge: { script: `echo '{"complete": true}'`, enforcesReadOnly: true },
  });
  for (const size of [500, 5000]) {
    const cwd = machine.project(size);
    const other = judged.project(size);
    for (const command of [
      machine.atris(cwd, 'ground', 'x'),
      answering.atris(cwd, 'ground', 'x'),
      judged.atris(other, 'ground', 'x'),
    ])
      await time(command);
    const atris = createAtris({ cwd, env: machine.env });
    const medians = await compare(
      {
        'ask in a snapshot': machine.atris(cwd, 'ask', 'hi'),
        build: machine.atris(cwd, 'build', 'add a line', '--verify', 'true'),
        'a turn that answers': answering.atris(cwd, 'do', 'where is the value defined?'),
        'a turn that is checked and judged': judged.atris(
          other,
          'do',
          'add a line',
          '--verify',
          'true',
          '-e',
          'editor',
        ),
        async 'build through the library'() {
          const start = performance.now();
          const { tasks } = await atris.build({ work: 'add a line' }, { verify: 'true' });
          if (tasks[0].outcome !== 'merged') throw new Error(tasks[0].reason);
          return performance.now() - start;
        },
      },
      7,
    );
    atris.close();
    for (const [name, median] of Object.entries(medians)) report(`${name}, ${size} files`, `${median.toFixed(0)} ms`);
  }
  for (const each of [machine, answering, judged]) each.dispose();
}
