import { Readable } from 'node:stream';
import { createAtris } from '@atris/sdk';
import { writeFiles } from '@atris/testkit';
import { copyRuns } from '../copy-runs.js';
import { createMachine } from '../machine.js';
import { ANSWER, times } from './table.js';

const ENGINES = {
  lead: { script: `echo ${ANSWER}`, enforcesReadOnly: true },
  backup: { script: `echo ${ANSWER}` },
  editor: { script: `echo $$ > "made-$$.txt"; echo ${ANSWER}` },
  judge: { script: `echo '{"complete": true}'`, enforcesReadOnly: true },
};
const ROSTER = '## search\n- lead\n- backup\n\n## build\n- editor\n\n## review\n- judge\n';

/** A machine and an indexed project with this many of each thing, where every engine and the check end at once. */
export async function createWorld(sizes) {
  const machine = createMachine(ENGINES);
  const cwd = machine.project(sizes.files);
  const git = (...args) => machine.git(cwd, ...args);
  const jobs = times(sizes.jobs, (index) => `\n## search in part ${index}\n- lead\n- backup\n`);
  writeFiles(machine.home, { '.atris/ROSTER.md': ROSTER + jobs.join('') });
  writeFiles(cwd, { 'atris/settings.json': JSON.stringify({ verify: 'true' }) });

  const atris = createAtris({ cwd, env: machine.env });
  await atris.init();
  await atris.ask('hi');
  copyRuns(machine.home, sizes.runs);
  await atris.tasks.importChecklist(
    Readable.from(times(sizes.tasks, (index) => Buffer.from(`- [ ] chore ${index}\n`))),
  );
  for (const text of times(sizes.memories, (index) => `Part${index} keeps its dates in UTC`))
    await atris.memory.remember({ text });
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Set atris up');
  await atris.ground('value');

  return {
    machine,
    cwd,
    sizes,
    git,
    /** For setting a feature up and checking on it. It is never the one that is timed. */
    atris,
    dispose() {
      atris.close();
      machine.dispose();
    },
  };
}
