// The disk is full, or cannot be written. The mounts are private to each test.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { endsSoundly, matrix } from './matrix.ts';
import { lostWork } from './rig/audit.js';
import { WRITERS } from './rig/machine.js';
import { DONE, MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';
import { canMount, enterNamespace } from './rig/mounts.js';

const MOUNTS = { ofMachine: true, isPossible: canMount };
// No engine is started, so the lane plays no part.
const BEFORE_THE_ENGINE = { ...MOUNTS, lanes: ['cli'] };
const FULL = /disk is full.*Free some space/is;
const saidBy = ({ stdout, stderr }) => stderr + stdout;

matrix('a disk that fills up during the run', MOUNTS, async ({ verb, machine, project, start, context }) => {
  const { shrink, fill, view } = await enterNamespace(machine, context);
  await shrink(machine.home);
  const rest = [{ until: 'full' }, { say: 'A long answer. '.repeat(2000) }, DONE];
  const job = start({ steps: stepsOf({ rest }, verb), env: { ATRIS_WARM_IDLE_SECONDS: '1' } });
  expect(await job.reached('started')).toBe(true);
  await fill(machine.home);
  job.mark('full');
  expect(saidBy(await endsSoundly(job, false))).toMatch(FULL);

  rmSync(view(join(machine.home, 'filler')));
  if (verb === 'build') await endsSoundly(start({ lane: 'command', steps: stepsOf(MISBEHAVIOUR.none, verb) }), true);
  const { runs } = await project.json(['runs']);
  expect(runs.at(-1).status).toMatch(/failed|interrupted/);
  expect(await lostWork(job)).toEqual([]);
});

matrix('a disk that is full from the start', BEFORE_THE_ENGINE, async ({ verb, machine, start, context }) => {
  const { shrink, fill } = await enterNamespace(machine, context);
  await shrink(machine.home);
  await fill(machine.home);
  const job = start({ steps: stepsOf(MISBEHAVIOUR.none, verb) });
  expect(saidBy(await endsSoundly(job, false))).toMatch(FULL);
  expect(job.has('started')).toBe(false);
});

matrix('a read-only home', BEFORE_THE_ENGINE, async ({ verb, machine, project, start, context }) => {
  // For the verbs that write, it has been used before.
  if (WRITERS.includes(verb)) await project.atris(['task', 'add', 'Something']);
  await (await enterNamespace(machine, context)).makeReadOnly(machine.sandbox.home);
  const job = start({ steps: stepsOf(MISBEHAVIOUR.none, verb) });
  expect(saidBy(await endsSoundly(job, false))).toMatch(/read-only.*ATRIS_HOME/is);
  expect(job.has('started')).toBe(false);
});
