// The disk is full, or cannot be written. The mounts are private to each test.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { endsSoundly, matrix } from './matrix.ts';
import { lostWork, whenEmpty } from './rig/audit.js';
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

for (const moment of ['the engine works', 'the check runs']) {
  const scope = { ...MOUNTS, lanes: ['cli'], verbs: WRITERS };
  matrix(
    `a project's disk that fills up while ${moment}`,
    scope,
    async ({ verb, machine, project, start, context }) => {
      const { shrink, fill, view } = await enterNamespace(machine, context);
      const [gitDir, gate] = [join(project.repo.dir, '.git'), `${project.repo.dir}.gate`];
      await shrink(project.repo.dir);
      // The check also runs on the base, which has none of the engine's work.
      const wait = `if test -e work/1.txt; then touch ${gate}; until test -e ${gate}.open; do sleep 0.1; done; fi`;
      const inCheck = moment === 'the check runs';
      const rest = inCheck ? [DONE] : [{ shell: wait }, DONE];
      const job = start({ steps: stepsOf({ rest }, verb), flags: inCheck ? ['--verify', wait] : [] });
      expect(await whenEmpty(() => (existsSync(gate) ? [] : [gate]), 120_000)).toEqual([]);
      await fill(gitDir);
      writeFileSync(`${gate}.open`, '');
      // A turn that is being checked has nothing more to write there.
      const isDone = inCheck && verb === 'do';
      const outcome = await endsSoundly(job, isDone);
      if (!isDone) expect(saidBy(outcome)).toMatch(/disk is full|No space left|Out of diskspace/i);

      rmSync(view(join(gitDir, 'filler')));
      if (verb === 'do') return;
      const [{ id }] = outcome.document.tasks;
      await project.atris(['runs', 'prune', '--days', '0']);
      const landing = await project.atris(['land', id]);
      expect(await project.git('show', `main:${job.work.write}`), saidBy(landing)).toContain('work');
      expect(await project.git('status', '--porcelain', 'work')).toBe('');
    },
  );
}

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
