import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIX, setUp } from './support.ts';

const BRANCH = 'atris/pro-1-fix';
const PAUSE = 'touch "$OUT/paused"; sleep 60';

function setUpBranch() {
  const machine = setUp();
  const { repo, atris, json, noted } = machine;
  return {
    ...machine,
    task: async (...args) => (await json(args)).tasks[0],
    onBranch(work) {
      repo.git('switch', '-q', BRANCH);
      work();
      repo.git('switch', '-q', 'main');
    },
    async interrupt(...flags) {
      const run = atris(['build', 'fix', ...flags]);
      await noted('paused');
      run.kill('SIGINT');
      await run;
    },
    added: () => repo.git('ls-files', '*.new').split('\n').filter(Boolean),
  };
}

describe('a resumed build', () => {
  test.each([
    [
      "takes a person's commits along",
      ({ onBranch, repo }) => onBranch(() => repo.commit({ 'mine.new': '' })),
      ['half.new', 'mine.new'],
    ],
    ['gives up a branch that was deleted', ({ repo }) => repo.git('branch', '-D', BRANCH), []],
  ])('%s', async (_, meanwhile, files) => {
    const machine = setUpBranch();
    machine.engine(`touch half.new; ${PAUSE}`);
    await machine.interrupt();
    meanwhile(machine);
    machine.engine(FIX);
    expect([(await machine.task('build', '--resume')).outcome, machine.added()]).toEqual(['merged', files]);
  });

  test('goes on from a revision that was cut off', async () => {
    const { engine, interrupt, task, added } = setUpBranch();
    engine(`if [ -e first.new ]; then touch half.new; ${PAUSE}; fi; touch first.new`);
    await interrupt();
    engine(FIX);
    expect([(await task('build', '--resume')).outcome, added()]).toEqual(['merged', ['first.new', 'half.new']]);
  });

  test('does not land finished work that a person has sent back', async () => {
    const { engine, interrupt, atris, task, added } = setUpBranch();
    engine(`touch good.new bad.new; ${FIX}`);
    await interrupt('--verify', `if [ -e bad.new ] && [ ! -e "$OUT/paused" ]; then ${PAUSE}; fi`);
    await atris(['task', 'revise', 'PRO-1', '--note', 'drop bad.new']);
    engine('grep -q "drop bad.new" && rm bad.new');
    expect([(await task('build', '--resume')).outcome, added()]).toEqual(['merged', ['good.new']]);
  });
});

test("work that is sent back has a person's commits, also after a build that never reached its worker", async () => {
  const { engine, atris, task, onBranch, repo, added } = setUpBranch();
  engine('touch first.new');
  await task('build', 'fix', '--no-pipeline');
  onBranch(() => repo.commit({ 'mine.new': '' }));
  await atris(['task', 'revise', 'PRO-1', '--note', 'make it pass']);
  repo.write({ 'atris/settings.json': '{ "setup": "false" }' });
  expect((await task('build', 'PRO-1')).reason).toMatch(/The setup/);
  repo.git('checkout', 'atris');
  engine(FIX);
  expect([(await task('build', 'PRO-1')).outcome, added()]).toEqual(['merged', ['first.new', 'mine.new']]);
});

describe('a conflict that a person has resolved lands', () => {
  const ONCE = "grep -q 'conflict to resolve' && exit 1";

  test.each([
    ['as advised', (advice) => [...advice.split(' '), '-X', 'theirs']],
    ['by a merge', () => ['merge', '-X', 'ours', 'main']],
  ])('after the base was amended, %s', async (_, resolve) => {
    const { engine, task, onBranch, repo, read } = setUpBranch();
    repo.commit({ 'other.txt': 'second\n' });
    engine(`${ONCE}; ${FIX}; cd '${repo.dir}'; echo 40 > answer.txt; git commit -qa --amend -m Amended`);
    const [, advice] = /`git (rebase --onto main [^`]+)`/.exec((await task('build', 'fix')).reason);
    onBranch(() => repo.git(...resolve(advice)));
    expect([(await task('land', 'PRO-1')).outcome, read('answer.txt')]).toEqual(['merged', '42\n']);
  });

  test("against the remote's branch", async () => {
    const { engine, task, onBranch, repo, sandbox, read } = setUpBranch();
    repo.commit({ 'answer.txt': '40\n' });
    repo.git('clone', '-q', '--bare', '.', join(sandbox.root, 'remote.git'));
    repo.git('remote', 'add', 'origin', join(sandbox.root, 'remote.git'));
    repo.git('reset', '-q', '--hard', 'HEAD^');
    engine(`${ONCE}; ${FIX}`);
    expect((await task('build', 'fix', '--land', 'push')).reason).toContain('Once main is pulled and merged');
    onBranch(() => repo.git('merge', '-X', 'ours', 'origin/main'));
    expect([(await task('land', 'PRO-1')).outcome, read('answer.txt')]).toEqual(['pushed', '42\n']);
  });
});

test('a task whose work was squashed in by hand can be closed as `land` says', async () => {
  const { engine, task, atris, repo } = setUpBranch();
  engine(FIX);
  await task('build', 'fix', '--land', 'branch');
  repo.git('merge', '--squash', BRANCH);
  repo.git('commit', '-qm', 'Mine');
  const [, branch, command] = /delete (\S+) and run `atris ([^`]+)`/.exec((await task('land', 'PRO-1')).reason);
  repo.git('branch', '-D', branch);
  expect((await atris(command.split(' '))).exitCode).toBe(0);
});
