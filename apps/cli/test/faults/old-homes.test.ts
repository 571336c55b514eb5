// What an earlier version stored must open in every later one. old-homes/write.js wrote each of these.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ownMachine, TIMEOUT } from './matrix.ts';
import { PLACEHOLDER, rewriteHome } from './old-homes/relocate.js';

const FOLDER = fileURLToPath(new URL('old-homes', import.meta.url));
const NODE_OPTIONS = `--require "${fileURLToPath(new URL('rig/pretend.cjs', import.meta.url))}"`;
const HOMES = readdirSync(FOLDER).filter((name) => name.startsWith('schema-'));

async function restore(folder, context) {
  const machine = await ownMachine(context);
  const { root } = machine.sandbox;
  for (const name of ['atris.db', 'runs']) cpSync(join(folder, name), join(machine.home, name), { recursive: true });
  rewriteHome(machine.home, (text) => text.replaceAll(PLACEHOLDER, root));
  const project = machine.project();
  project.repo.git(
    'fetch',
    '--quiet',
    '--update-head-ok',
    join(folder, 'project.bundle'),
    '+refs/heads/*:refs/heads/*',
  );
  project.repo.git('reset', '--quiet', '--hard');
  // Coolings and the fleet's rows lapse, so it is read as on the day that it was written.
  const PRETEND_CLOCK = join(root, 'clock');
  writeFileSync(
    PRETEND_CLOCK,
    String(Date.parse(readFileSync(join(folder, 'written-at.txt'), 'utf8').trim()) - Date.now()),
  );
  const options = { env: { NODE_OPTIONS, PRETEND_CLOCK } };
  const text = async (...args) => {
    const { exitCode, stdout, stderr } = await project.atris(args, options);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };
  return { project, text, read: async (...args) => JSON.parse(await text(...args, '--json')) };
}

test.concurrent.for(HOMES)('%s is read whole, and its unfinished build goes on', TIMEOUT, async (name, context) => {
  const folder = join(FOLDER, name);
  const { project, text, read } = await restore(folder, context);
  const { runs } = await read('runs', '--limit', '100');
  expect(runs.map(({ id }) => id).sort()).toEqual(readdirSync(join(folder, 'runs')).sort());
  const logs = await Promise.all(runs.map(({ id }) => text('runs', 'show', id)));
  expect(logs.filter((log) => log.includes('Done.')).length).toBeGreaterThanOrEqual(4);

  const { tasks } = await read('task', 'list', '--all');
  const [built, added, killed] = tasks;
  expect([built.build.outcome, added.title, killed.build.interrupted]).toEqual(['merged', 'Add the backup file', true]);
  expect(await text('task', 'events', added.id)).toContain('Added.');
  expect(await text('replay', built.id)).toContain('Done.');
  expect(await text('replay', '--list')).toContain('Add a file for ticket-4.');
  expect(await text('fleet', 'logs', killed.id)).toContain('Keep it short.');
  expect((await read('engine', 'health')).coolings).toMatchObject([{ engine: 'claude' }]);
  expect(await text('memory', 'list')).toContain('The parser tests need a small fixture.');
  expect(await text('memory', 'list', '--query', 'the parser tests')).toContain('The parser tests');
  expect(await text('mission', 'status')).toContain('Read every format');
  expect(await text('autopilot', 'status', '--json')).toContain(added.id);
  expect((await read('ask', 'Who is the default?')).engine).toBe('backup');
  const warmRun = runs.findLast(({ lane }) => lane === 'acp');
  expect((await project.atris(['run', '--resume', warmRun.id, 'Go on.'])).stderr).toContain(warmRun.sessionId);

  // Its plan, its place in the queue and its leases are a dead process's.
  expect((await read('build', '--resume', '--verify', 'true')).tasks).toMatchObject([
    { id: killed.id, outcome: 'merged' },
  ]);
});
