// Saves what this version of atris stores as `schema-<version>/`, which old-homes.test.ts then opens for good.
// After adding a migration, build and run `node apps/cli/test/faults/old-homes/write.js`. Never change an earlier one.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { whenEmpty } from '../rig/audit.js';
import { createMachine } from '../rig/machine.js';
import { DONE, MISBEHAVIOUR, stepsOf } from '../rig/misbehaviour.js';
import { PLACEHOLDER, rewriteHome } from './relocate.js';

async function useEverything(project) {
  const atris = (...args) => project.atris(args, { reject: true });
  const start = (verb, lane, fault, flags) => project.start({ verb, lane, flags, steps: stepsOf(fault, verb) });
  await atris('engine', 'backup');
  await atris('remember', 'The parser tests need a small fixture.', '--kind', 'gotcha');
  await start('ask', 'acp', MISBEHAVIOUR.none).ended;
  await start('ask', 'cli', MISBEHAVIOUR['is out of quota']).ended;
  await start('build', 'command', MISBEHAVIOUR.none).ended;
  await atris('task', 'add', 'Add the backup file');
  await atris('autopilot', '--once');
  await atris('init');
  project.repo.git('add', 'atris');
  await atris('mission', 'start', 'Read every format', '--owner', 'executor', '--verify', 'sh check.sh');
  await start('do', 'fast', MISBEHAVIOUR.none).ended;

  // Only a build that is killed in the queue leaves its plan, its entry and its lease.
  const checking = join(project.machine.sandbox.root, 'checking');
  const slowCheck = ['--verify', `if test -e work/moved.txt; then touch ${checking}; sleep 300; fi`];
  const killed = start('build', 'command', { rest: [{ until: 'sent' }, DONE] }, slowCheck);
  await killed.reached('started');
  const { tasks } = (await project.json(['task', 'list'])).document;
  await atris('fleet', 'send', tasks.at(-1).id, 'Keep it short.');
  project.repo.commit({ 'work/moved.txt': 'moved\n' });
  killed.mark('sent');
  await whenEmpty(() => (existsSync(checking) ? [] : [checking]), 60_000);
  killed.subprocess.kill('SIGKILL');
  await killed.ended;
}

const machine = await createMachine();
try {
  const project = machine.project();
  await useEverything(project);
  // The second half of an owner's name is the real machine's boot id.
  const anonymous = (text) => text.replaceAll(machine.sandbox.root, PLACEHOLDER).replace(/^\d+_\d+_\w{8}$/, '1_0_0');
  const { version, rows } = rewriteHome(machine.home, anonymous);
  const empty = Object.keys(rows).filter((table) => rows[table] === 0);
  if (empty.length > 0) throw new Error(`Nothing here writes to ${empty.join(', ')}. Add a command that does.`);

  const folder = fileURLToPath(new URL(`schema-${version}`, import.meta.url));
  mkdirSync(folder);
  for (const name of ['atris.db', 'runs']) cpSync(join(machine.home, name), join(folder, name), { recursive: true });
  project.repo.git('bundle', 'create', '--quiet', join(folder, 'project.bundle'), '--branches');
  writeFileSync(join(folder, 'written-at.txt'), `${new Date().toISOString()}\n`);
  console.log(folder, rows);
} finally {
  machine.dispose();
}
