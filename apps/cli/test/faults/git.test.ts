// The repository is not as a tool might assume, or changes while the engine works.
import { expect, test } from 'vitest';
import { endsSoundly, matrix, ownMachine, TIMEOUT } from './matrix.ts';
import { damagedFiles } from './rig/audit.js';
import { DONE, MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';

const BUILDS = { verbs: ['build'] };
const commit = (repo, path, content) => {
  repo.write({ [path]: content });
  repo.git('add', path);
  repo.git('commit', '--quiet', '--message', `Change ${path}`, '--', path);
  return repo.git('rev-parse', 'HEAD');
};

matrix('a stale main beside develop', BUILDS, async ({ verb, project: { repo }, start }) => {
  const stale = repo.git('rev-parse', 'main');
  repo.git('switch', '--quiet', '--create', 'develop');
  const base = commit(repo, 'work/newer.txt', 'newer\n');
  const { document } = await endsSoundly(start({ steps: stepsOf(MISBEHAVIOUR.none, verb) }), true);
  expect(document.tasks).toMatchObject([{ base, target: 'develop', commit: repo.git('rev-parse', 'develop') }]);
  expect([repo.git('rev-parse', 'develop^'), repo.git('rev-parse', 'main')]).toEqual([base, stale]);
});

matrix('two changes that pass alone and fail together', BUILDS, async ({ verb, project: { repo }, start }) => {
  commit(repo, 'check.sh', 'test "$(ls work | wc -l)" -le 2\n');
  const job = start({ steps: stepsOf({ rest: [{ until: 'moved' }, DONE] }, verb) });
  await job.reached('started');
  const tip = commit(repo, 'work/second.txt', 'second\n');
  job.mark('moved');
  await endsSoundly(job, false);
  expect(repo.git('rev-parse', 'main')).toBe(tip);
});

matrix("a change that overlaps the user's", BUILDS, async ({ verb, start }) => {
  const rest = ['staged', 'unstaged', 'untracked'].map((name) => ({
    write: `${name}.txt`,
    content: 'by the engine\n',
  }));
  const { document } = await endsSoundly(start({ steps: stepsOf({ rest: [...rest, DONE] }, verb) }), false);
  const [{ outcome, reason }] = document.tasks;
  expect(outcome).toBe('held');
  for (const { write } of rest) expect(reason).toMatch(new RegExp(`\\b${write}`));
});

test.concurrent('sixteen builds at once, on every lane, from a remote-tracking branch', TIMEOUT, async (context) => {
  const machine = await ownMachine(context);
  const project = machine.project();
  const { repo } = project;
  repo.git('clone', '--quiet', '--bare', '.', '../origin.git');
  repo.git('remote', 'add', 'origin', '../origin.git');
  repo.git('fetch', '--quiet', 'origin');
  repo.git('branch', '--set-upstream-to', 'origin/main');
  const lanes = Array(4).fill(['command', 'cli', 'acp', 'fast']).flat();
  const jobs = lanes.map((lane) => project.start({ verb: 'build', lane, steps: stepsOf(MISBEHAVIOUR.none, 'build') }));
  const outcomes = await Promise.all(jobs.map(({ ended }) => ended));

  expect(outcomes.filter(({ exitCode, stderr }) => exitCode !== 0 || /\block/.test(stderr))).toEqual([]);
  expect(repo.git('ls-tree', '--name-only', 'main', 'work/').split('\n')).toHaveLength(17);
  expect([repo.git('branch'), await damagedFiles(project)]).toEqual(['* main', []]);
});
