import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createMachine } from './machine.js';
import { compare, time } from './measure.js';
import { report } from './report.js';

const COMMITS_ONE_FILE = `#!/bin/sh
echo ok > "t-$$.txt"
git add -A && git commit -qm work
echo '{"type":"result","result":"done"}'
`;

const machine = createMachine({ stub: { script: 'exec worker' } });
machine.program('worker', COMMITS_ONE_FILE);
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
    const repo = machine.repository({ 't.yaml': yaml, 't.md': list }, `project-${++projects}`);
    await prepare?.(repo.dir);
    const elapsed = await commandIn(repo.dir);
    const landed = repo.git('ls-files', 't-*').split('\n').length;
    rmSync(repo.dir, { recursive: true });
    return landed === count ? elapsed : Number.NaN;
  };
}

const importTasks = (cwd) => time(machine.atris(cwd, 'task', 'import', 't.md'));
const build = (cwd, check, ...args) => time(machine.atris(cwd, 'build', '-e', 'stub', '--verify', check, ...args));
const queued = (count, check, ...flags) =>
  inNewProject(count, importTasks, (cwd) => build(cwd, check, '--ready', ...flags));
const ms = (value) => `${value.toFixed(0)} ms`;

const oneAtATime = inNewProject(8, importTasks, async (cwd) => {
  let total = 0;
  for (let number = 1; number <= 8; number += 1) total += await build(cwd, 'sleep 2', `PRO-${number}`);
  return total;
});
const slow = await compare({ queue: queued(8, 'sleep 2') }, 3);
const serial = await oneAtATime();
report(
  '8 tasks, a 2-second check',
  `${ms(slow.queue)}, and one at a time ${ms(serial)}: ${(serial / slow.queue).toFixed(1)} x`,
  {
    text: '3 x',
    met: 8 * 2000 >= 3 * slow.queue,
  },
);

const ralphy = inNewProject(8, undefined, (cwd) =>
  time({
    ...machine.node(
      cwd,
      join(process.env.PEERS, 'node_modules/.bin/ralphy'),
      '--yaml',
      't.yaml',
      '--parallel',
      '--max-parallel',
      '8',
    ),
    env: { ...machine.env, PATH: `${peerBin}:${machine.bin}` },
  }),
);
// ralphy sometimes fails to make a worktree. Such a run is made again.
const ralphyUntilItWorks = async () => (await ralphy().catch(() => Number.NaN)) || ralphy();
const quick = await compare({ atris: queued(8, 'true', '--workers', '8'), ralphy: ralphyUntilItWorks }, 15);
report(
  '8 tasks, an instant check',
  `${ms(quick.atris)}, and ralphy unproven ${ms(quick.ralphy)}: ${(quick.ralphy / quick.atris).toFixed(2)} x`,
  {
    text: '1 x',
    met: quick.atris <= quick.ralphy,
  },
);

const [few, many] = [(await queued(20, 'true')()) / 20, (await queued(200, 'true')()) / 200];
report('Time for each of 20 and of 200 tasks', `${ms(few)} and ${ms(many)}`, { text: 'flat', met: many <= 1.2 * few });
machine.dispose();
