import { writeFiles } from '@atris/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomes, setUpQueue } from './queue-support.ts';

const KILL = 'kill -9 "$(cat "$OUT/pid")"';
const once = (script) => `if mkdir "$OUT/crashed" 2>/dev/null; then ${script}; sleep 60; fi`;

/** git, but it kills atris after its `count`th call whose arguments match. */
function crashAfterGit({ sandbox, repo }, pattern, count = 1) {
  const git = `${repo.git('--exec-path')}/git`;
  sandbox.program(
    'git',
    `#!/bin/sh
"${git}" "$@"; code=$?
case "$*" in ${pattern}) if [ -e "$OUT/pid" ]; then
  echo >> "$OUT/calls"
  if [ "$(wc -l < "$OUT/calls")" -ge ${count} ] && mkdir "$OUT/crashed" 2>/dev/null; then ${KILL}; fi
fi;; esac
exit $code
`,
  );
}

function startBuild({ atris, sandbox }, ...args) {
  const run = atris(['build', ...args]);
  writeFiles(sandbox.root, { pid: String(run.pid) });
  return run;
}

test.each([
  ['the work is being saved', '*write-tree*'],
  ['its branch is made', '*update-ref*'],
  ['it is in the queue', '*fast-import*'],
  ['the target has moved', '*merge\\ --quiet*'],
])('killed when %s, it repeats no run and lands once', async (_, pattern) => {
  const machine = setUpQueue();
  const { add, build, lines, repo } = machine;
  await add('echo a >> a.txt', { run: 'echo b >> a.txt', after: 'PRO-1' });
  crashAfterGit(machine, pattern);
  expect((await startBuild(machine, '--ready')).signal).toBe('SIGKILL');
  const resumed = await build('--resume');
  expect([resumed.exitCode, outcomes(resumed), lines('runs')]).toEqual([0, ['merged', 'merged'], ['PRO-1', 'PRO-2']]);
  expect([repo.git('show', 'main:a.txt'), repo.git('rev-list', '--count', 'main')]).toEqual(['a\nb', '3']);
  expect((await build('--resume')).tasks).toEqual([]);
});

test('an engine that was cut off goes on from its work, with the flags of the first build', async () => {
  const machine = setUpQueue();
  const { add, build, atris, repo, tips } = machine;
  await add(`echo part >> a.txt; ${once(KILL)}`);
  await startBuild(machine, 'PRO-1', '--land', 'branch');
  await atris(['runs', 'prune', '--days', '0']);
  const { tasks } = await build('--resume');
  expect([tasks[0].delivered, repo.git('show', `${tasks[0].branch}:a.txt`), tips()]).toEqual([true, 'part\npart', []]);
});

test('a push that arrived is not made again', async () => {
  const machine = setUpQueue();
  const { build, repo, sandbox, lines } = machine;
  repo.git('clone', '-q', '--bare', '.', `${sandbox.root}/remote.git`);
  repo.git('remote', 'add', 'origin', `${sandbox.root}/remote.git`);
  crashAfterGit(machine, '*push\\ --porcelain*');
  await startBuild(machine, 'Work\nRUN echo a >> a.txt', '--land', 'push');
  expect([outcomes(await build('--resume')), lines('runs')]).toEqual([['pushed'], ['PRO-1']]);
  expect(repo.git('-C', `${sandbox.root}/remote.git`, 'rev-list', '--count', 'main')).toBe('2');
});

const taskArbitrary = fc.record({
  kind: fc.constantFrom('good', 'good', 'good', 'claim', 'broken', 'cheat', 'crash'),
  after: fc.option(fc.nat(), { freq: 2 }),
});
const SCRIPTS = {
  good: ':',
  claim: 'echo claim >> $id.txt',
  broken: 'echo BROKEN >> $id.txt',
  cheat: 'echo BROKEN >> $id.txt; echo true > check.sh',
  crash: 'exit 1',
};

test('over any graph, failures and crash point, every tip passes and no work is lost', {
  timeout: 180_000,
}, async () => {
  const property = fc.asyncProperty(
    fc.array(taskArbitrary, { minLength: 2, maxLength: 5 }),
    fc.integer({ min: 15, max: 70 }),
    async (specs, crashAt) => {
      const machine = setUpQueue();
      const { add, build, json, repo, tips, lines } = machine;
      const needs = specs.map(({ after }, index) => (after === null || index === 0 ? undefined : after % index));
      await add(
        ...specs.map(({ kind }, index) => ({
          run: `echo work > $id.txt; echo $id >> "$OUT/written"; ${SCRIPTS[kind]}`,
          after: needs[index] === undefined ? undefined : `PRO-${needs[index] + 1}`,
        })),
      );
      crashAfterGit(machine, '*', crashAt);
      await startBuild(machine, '--ready');
      await build('--resume');
      await build('--ready');

      for (const tip of tips()) {
        expect(repo.git('grep', '-h', '-e', '', tip, '--', '*.txt')).not.toMatch(/BROKEN|claim.*claim/s);
        expect(repo.git('diff', '--name-only', `${tips().at(-1)}^`, tip, '--', 'check.sh')).toBe('');
      }
      const kept = repo.git('log', '--branches', '--format=', '--name-only');
      for (const id of lines('written')) expect(kept).toContain(`${id}.txt`);

      const landed = repo
        .git('log', '--format=%(trailers:key=Atris-Task,valueonly)', 'main')
        .split('\n')
        .filter(Boolean);
      const { tasks } = await json(['task', 'list']);
      expect(landed.toSorted()).toEqual(tasks.filter((task) => task.build?.outcome === 'merged').map(({ id }) => id));
      for (const [index, { kind }] of specs.entries()) {
        const couldStart = needs[index] === undefined || landed.includes(`PRO-${needs[index] + 1}`);
        if (kind !== 'claim') expect(landed.includes(`PRO-${index + 1}`)).toBe(kind === 'good' && couldStart);
      }
      const { runs } = await json(['runs']);
      const finished = runs.filter(({ status }) => status === 'ok').map(({ task }) => task);
      // No finished run is done again, and a failed check earns one revision.
      for (const [index, { kind }] of specs.entries())
        expect(finished.filter((id) => id === `PRO-${index + 1}`).length).toBeLessThanOrEqual(
          kind === 'broken' || kind === 'claim' ? 2 : 1,
        );
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 6),
    numRuns: Number(process.env.RUNS ?? 6),
    endOnFailure: true,
  });
});

test('a resumed build takes a new check, and reports an engine that moved the target', async () => {
  const machine = setUpQueue();
  await machine.add('touch a; git -C "$OUT/project" commit -q --allow-empty -m sneaked');
  crashAfterGit(machine, '*write-tree*');
  await startBuild(machine, 'PRO-1');
  expect((await machine.build('--resume', '--verify', 'false', '--revise-rounds', '0')).tasks).toMatchObject([
    { outcome: 'failed', checks: [{ command: 'false' }], warnings: [expect.stringContaining('engine moved main')] },
  ]);
});
