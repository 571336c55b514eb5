import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createMachine } from './machine.js';
import { compare, peer, sample, summarise, time, withCpu } from './measure.js';
import { ms, report, reportFailures } from './report.js';

const TASKS = 32;
const worker = (pause) => `#!/bin/sh
${pause}
echo ok > "t-$$.txt"
git add -A && git commit -qm work
echo '{"type":"result","result":"done"}'
`;

const machine = createMachine({ stub: { script: 'exec worker' } });
// ralphy knows its worker by this name. On atris's PATH, that would be a second engine, and so a judge.
const peerBin = join(machine.root, 'peer-bin');
mkdirSync(peerBin);
symlinkSync(join(machine.bin, 'worker'), join(peerBin, 'claude'));
let projects = 0;

/** Each run gets a new repository, so no worktree or result is left from the last. Making it is not timed. */
function inNewProject(count, prepare, commandIn) {
  return async () => {
    const titles = Array.from({ length: count }, (_, index) => `t${index}`);
    const yaml = `tasks:\n${titles.map((title) => `- {title: ${title}, parallel_group: 1}\n`).join('')}`;
    const list = titles.map((title) => `- [ ] ${title}\n`).join('');
    const repo = machine.repository({ '.gitignore': 't.yaml\nt.md\n' }, `project-${++projects}`);
    // ralphy edits its list as it goes, and cannot merge over that edit in a tracked file.
    repo.write({ 't.yaml': yaml, 't.md': list });
    await prepare?.(repo.dir);
    const result = await withCpu(commandIn(repo.dir))();
    const landed = repo.git('ls-tree', '--name-only', 'main').match(/^t-/gm)?.length ?? 0;
    rmSync(repo.dir, { recursive: true });
    if (landed !== count) throw new Error(`${landed} of ${count} tasks reached the branch.`);
    return result;
  };
}

const importTasks = (cwd) => time(machine.atris(cwd, 'task', 'import', 't.md'));
const queued = (count, check, ...flags) =>
  inNewProject(count, importTasks, (cwd) =>
    machine.atris(cwd, 'build', '-e', 'stub', '--verify', check, '--ready', ...flags),
  );
const ralphy = (count) =>
  inNewProject(count, undefined, (cwd) => ({
    ...machine.node(
      cwd,
      join(process.env.PEERS, 'node_modules/.bin/ralphy'),
      ...['--yaml', 't.yaml', '--parallel', '--max-parallel', String(count)],
    ),
    env: { ...machine.env, PATH: `${peerBin}:${machine.bin}` },
  }));

await besideRalphy('a one-second worker', 'sleep 1', 3);
await besideRalphy('an instant worker', '', 3);
await slowCheck();
await growth();
machine.dispose();

async function besideRalphy(kind, pause, rounds) {
  machine.program('worker', worker(pause));
  const name = `${TASKS} tasks at once, ${kind}`;
  const theirs = peer('ralphy', ralphy(TASKS));
  const samples = await sample({ ours: queued(TASKS, 'true', '--workers', String(TASKS)), theirs }, rounds);
  const [atris, other] = [samples.ours, samples.theirs].map(summarise);
  const figure = ({ wall, cpu }) => `${ms(wall)} (CPU ${ms(cpu)})`;
  if (other.wall === undefined) report(name, `${figure(atris)}, and no figure for ralphy`);
  else {
    report(name, `${figure(atris)}, and ralphy unproven ${figure(other)}: ${(other.wall / atris.wall).toFixed(2)} x`, {
      text: 'no slower',
      met: atris.wall <= other.wall,
    });
  }
  reportFailures(name, theirs);
}

/** One at a time, the checks alone would take 16 seconds. */
async function slowCheck() {
  const run = queued(8, 'sleep 2');
  const { wall } = await compare({ wall: async () => (await run()).wall }, 1);
  const ratio = (8 * 2000) / wall;
  report('8 tasks, a 2-second check', `${ms(wall)}: ${ratio.toFixed(1)} x as fast as their checks in a row`, {
    text: '3 x',
    met: ratio >= 3,
  });
}

async function growth() {
  const [few, many] = [(await queued(20, 'true')()).wall / 20, (await queued(200, 'true')()).wall / 200];
  report('Time for each of 20 and of 200 tasks', `${ms(few)} and ${ms(many)}`, {
    text: 'flat',
    met: many <= 1.2 * few,
  });
}
