import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectRefusal, FAILING_PROJECT, FIX, setUp } from './support.ts';

const NO_CHECK = { 'answer.txt': '41\n' };

test('a true fix lands as one proven commit, and the summary says how to undo it', async () => {
  const { engine, atris, repo, read } = setUp();
  engine(FIX);
  const { stdout, exitCode } = await atris(['build', 'fix the answer']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/PRO-1 landed on main.*answer\.txt {2}\+1 -1.*sh check\.sh passed.*usage unknown.*Time/s);
  expect(repo.git('log', '--format=%s by %an')).toBe('fix the answer by Test\nStart by Test');
  expect([read('answer.txt'), repo.git('branch', '--format=%(refname:short)')]).toEqual(['42\n', 'main']);
  repo.git('revert', '--no-edit', /git revert (\w+)/.exec(stdout)[1]);
  expect(read('answer.txt')).toBe('41\n');
});

test('the engine gets the prompt contract, in a worktree on its own branch', async () => {
  const { engine, json, note, repo } = setUp();
  engine(
    `cat > "$OUT/prompt"; pwd > "$OUT/dir"; git branch --show-current > "$OUT/branch"; git status --porcelain > "$OUT/status"; ${FIX}`,
  );
  const base = repo.git('rev-parse', 'HEAD');
  const { tasks } = await json(['build', 'Fix it. Done: the answer is 42. Check: grep -q 42 answer.txt']);
  expect(tasks).toMatchObject([
    {
      id: 'PRO-1',
      outcome: 'merged',
      base,
      commit: repo.git('rev-parse', 'HEAD'),
      checks: [{ command: 'grep -q 42 answer.txt', status: 'passed' }],
      runs: [{ status: 'ok' }],
    },
  ]);
  expect([note('branch'), note('status')]).toEqual(['atris/pro-1-fix-it', '']);
  for (const part of [
    `Work in ${note('dir')} `,
    'Fix it.',
    '- the answer is 42.',
    '    grep -q 42 answer.txt',
    'git status',
    'Final report',
  ]) {
    expect(note('prompt')).toContain(part);
  }
});

describe('engines never self-certify', () => {
  test('a false claim lands nothing, and the work is kept on a branch', async () => {
    const { engine, json, repo } = setUp();
    engine('echo 43 > answer.txt; echo All tests pass.');
    const { tasks, exitCode } = await json(['build', 'fix']);
    expect([exitCode, tasks[0].outcome, tasks[0].checks[0].status]).toEqual([1, 'failed', 'failed']);
    expect(repo.git('rev-parse', 'main')).toBe(tasks[0].base);
    expect(repo.git('show', `${tasks[0].branch}:answer.txt`)).toBe('43');
  });

  test('no change is a failure even when the check already passes, and the question is shown', async () => {
    const { engine, atris, state } = setUp();
    engine('echo "Which answer do you mean?"');
    const before = state();
    const { stdout, exitCode } = await atris(['build', 'fix', '--verify', 'true']);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/changed nothing.*Which answer do you mean\?/s);
    expect(state()).toEqual(before);
  });

  test('an ignored file cannot help the check', async () => {
    const { engine, json } = setUp({ ...FAILING_PROJECT, '.gitignore': 'helper\n' });
    engine('touch helper; echo 43 > answer.txt');
    expect((await json(['build', 'fix', '--verify', 'test -e helper'])).tasks[0].outcome).toBe('failed');
  });

  test('what one check leaves behind cannot help the next', async () => {
    const { engine, json } = setUp({ ...FAILING_PROJECT, '.gitignore': 'left\n' });
    engine('echo more >> other.txt');
    await json(['build', 'one', '--verify', 'touch left; echo 42 > answer.txt']);
    const { tasks } = await json(['build', 'two', '--verify', 'test -e left || sh check.sh']);
    expect(tasks[0].checks[0].status).toBe('failed');
  });

  test('the engine cannot choose the check', async () => {
    const { engine, json } = setUp();
    engine(`echo '{"verify":"true"}' > atris/settings.json`);
    expect((await json(['build', 'fix'])).tasks[0].checks).toMatchObject([
      { command: 'sh check.sh', status: 'failed' },
    ]);
  });

  test('an engine that fails lands nothing, and its partial work is kept', async () => {
    const { engine, json, repo } = setUp();
    engine(`${FIX}; echo "429 Too Many Requests" >&2; exit 1`);
    const { tasks, exitCode } = await json(['build', 'fix']);
    expect([exitCode, tasks[0].outcome, tasks[0].runs[0].status]).toEqual([3, 'failed', 'quota']);
    expect(repo.git('show', `${tasks[0].branch}:answer.txt`)).toBe('42');
  });
});

describe('the check', () => {
  test('is the flag, else the task, else the environment, else the settings, else the evident one', async () => {
    const { engine, json, repo } = setUp({ ...FAILING_PROJECT, 'package.json': '{"scripts":{"test":"exit 1"}}' });
    engine(FIX);
    const checkOf = async (args, env = {}) => (await json(['build', ...args], { env })).tasks[0].checks[0].command;
    const env = { ATRIS_VERIFY: 'exit 3' };
    expect(await checkOf(['a Check: exit 2', '--verify', 'exit 1'], env)).toBe('exit 1');
    expect(await checkOf(['a Check: exit 2'], env)).toBe('exit 2');
    expect(await checkOf(['a'], env)).toBe('exit 3');
    repo.commit({ 'atris/settings.json': '{"verify":"exit 4"}' });
    expect(await checkOf(['a'])).toBe('exit 4');
    repo.commit({ 'atris/settings.json': '{}' });
    expect(await checkOf(['a'])).toBe('npm test');
  });

  test('with none, the change is held until `land` is given one', async () => {
    const { engine, json, read } = setUp(NO_CHECK);
    engine(FIX);
    const built = await json(['build', 'fix']);
    expect([built.exitCode, built.tasks[0].outcome, read('answer.txt')]).toEqual([1, 'held', '41\n']);
    expect(built.stderr).toContain('No check was found');
    expect((await json(['land', 'PRO-1'])).tasks[0].outcome).toBe('held');
    expect((await json(['land', 'PRO-1', '--verify', 'false'])).tasks[0].outcome).toBe('failed');
    expect((await json(['land', 'PRO-1', '--verify', 'grep 42 answer.txt'])).tasks[0].outcome).toBe('merged');
    expect(read('answer.txt')).toBe('42\n');
  });

  test.each([
    ['no-such-program', 'unstartable', 'held'],
    ['sleep 300', 'timeout', 'failed'],
  ])('`%s` is %s', async (verify, status, outcome) => {
    const { engine, settings, json } = setUp();
    engine(FIX);
    settings({ timeouts: { check: 2 } });
    expect((await json(['build', 'fix', '--verify', verify])).tasks).toMatchObject([{ outcome, checks: [{ status }] }]);
  });
});

describe('nothing is lost', () => {
  test("the user's staged, unstaged, untracked, ignored and stashed work stays as it is", async () => {
    const { engine, atris, repo, state, read } = setUp({
      ...FAILING_PROJECT,
      '.gitignore': '.env\n',
      'staged.txt': '',
    });
    repo.write({ 'other.txt': 'stashed\n' });
    repo.git('stash');
    repo.write({ 'staged.txt': 'staged\n' });
    repo.git('add', 'staged.txt');
    repo.write({ 'staged.txt': 'staged and more\n', 'other.txt': 'unstaged\n', 'new.txt': 'new\n', '.env': 'x' });
    engine(`git stash clear; git tag v9; git branch -f main; git push --all; ${FIX}`);
    const mine = () => [...state().filter((_, index) => index !== 1), repo.git('stash', 'list'), repo.git('tag')];
    const before = mine();
    const { stderr, exitCode } = await atris(['build', 'fix']);
    expect([exitCode, read('answer.txt')]).toEqual([0, '42\n']);
    expect(mine()).toEqual(before);
    expect(stderr).toMatch(/will not see your uncommitted changes: other\.txt, staged\.txt, new\.txt.*is working/s);
  });

  test.each([
    ['an edited file', { 'answer.txt': 'mine\n' }, '', 'answer.txt'],
    ['an untracked file', { 'new é.txt': 'mine\n' }, 'echo x > "new é.txt"', 'new é.txt'],
    ['an ignored file', { 'local.cfg': 'mine\n' }, ': > .gitignore; echo x > local.cfg', 'local.cfg'],
    [
      'an ignored file where a folder is to go',
      { 'local.cfg': 'mine\n' },
      ': > .gitignore; mkdir local.cfg; echo x > local.cfg/a',
      'local.cfg',
    ],
  ])('an overlap with %s is held, with the file named', async (_, files, script, path) => {
    const { engine, json, repo, read } = setUp({ ...FAILING_PROJECT, '.gitignore': 'local.cfg\n' });
    repo.write(files);
    engine(`${FIX}; ${script}`);
    const { tasks, exitCode } = await json(['build', 'fix']);
    expect([exitCode, tasks[0].outcome, read(path)]).toEqual([1, 'held', 'mine\n']);
    expect(tasks[0].reason).toContain(`at ${path}.`);

    rmSync(join(repo.dir, path));
    repo.git('checkout', '.');
    expect((await json(['land', 'pro1'])).tasks[0].outcome).toBe('merged');
  });

  test('a folder that becomes a file does not take an ignored file with it', async () => {
    const { engine, json, repo, read } = setUp({ ...FAILING_PROJECT, 'data/a': '', '.gitignore': '*.local\n' });
    repo.write({ 'data/mine.local': 'mine' });
    engine(`${FIX}; rm -r data; echo x > data`);
    expect((await json(['build', 'fix'])).tasks[0].outcome).toBe('held');
    expect(read('data/mine.local')).toBe('mine');
  });

  test.each([
    ['commits it', `${FIX}; git commit -qam work`],
    ['commits it on another branch', `git switch -qc mine; ${FIX}; git commit -qam work`],
    ['removes .git', `rm -rf .git; ${FIX}`],
    ['hides it from its own git', `git update-index --assume-unchanged answer.txt; ${FIX}`],
  ])('work lands when the engine %s', async (_, script) => {
    const { engine, json, read } = setUp();
    engine(script);
    expect((await json(['build', 'fix'])).tasks[0].outcome).toBe('merged');
    expect(read('answer.txt')).toBe('42\n');
  });

  test('deletions, modes, links and binary files land as they were left', async () => {
    const { engine, json, repo } = setUp();
    engine(String.raw`${FIX}; rm other.txt; chmod +x check.sh; ln -s answer.txt link; printf '\0\1' > ./-binary`);
    await json(['build', 'fix']);
    expect(repo.git('ls-tree', '--format=%(objectmode) %(path)', 'HEAD').split('\n')).toEqual([
      '100644 -binary',
      '100644 answer.txt',
      '040000 atris',
      '100755 check.sh',
      '120000 link',
    ]);
  });

  test('work that the engine stashed is kept on a branch', async () => {
    const { engine, json, repo } = setUp();
    engine(`${FIX}; git stash -q`);
    expect((await json(['build', 'fix'])).tasks[0].reason).toContain('atris/pro-1-fix-side');
    expect(repo.git('show', 'atris/pro-1-fix-side:answer.txt')).toBe('42');
  });

  test('a repository that the engine nested is neither landed nor removed', async () => {
    const { engine, json } = setUp();
    engine(`${FIX}; git init -q inner; echo only-copy > inner/file`);
    const [task] = (await json(['build', 'fix'])).tasks;
    expect(task.outcome).toBe('held');
    engine(FIX);
    await json(['build', 'again']);
    await json(['runs', 'prune', '--days', '0']);
    expect(existsSync(join(task.worktree, 'inner/file'))).toBe(true);
  });

  test('Ctrl-C keeps the work so far on a branch', async () => {
    const { engine, atris, noted, repo } = setUp();
    engine(`${FIX}; touch "$OUT/started"; sleep 300`);
    const run = atris(['build', 'fix']);
    await noted('started');
    run.kill('SIGINT');
    expect((await run).exitCode).toBe(130);
    expect(repo.git('show', 'atris/pro-1-fix:answer.txt', 'main:answer.txt')).toBe('42\n41');
  });

  test('after kill -9 and an emptied temp folder, the run is interrupted and its work is found', async () => {
    const { engine, atris, json, noted, repo, sandbox } = setUp();
    engine(`${FIX}; touch "$OUT/started"; sleep 300`);
    const run = atris(['build', 'fix']);
    await noted('started');
    run.kill('SIGKILL');
    await run;
    rmSync(sandbox.env.TMPDIR, { recursive: true });

    const [receipt] = (await json(['runs'])).runs;
    expect(receipt.status).toBe('interrupted');
    expect((await atris(['runs'])).stdout).toContain(receipt.cwd);
    await json(['runs', 'prune', '--days', '0']);
    expect(await json(['task', 'show', 'PRO-1'])).toMatchObject({
      status: 'failed',
      build: { branch: 'atris/pro-1-fix' },
    });
    expect(repo.git('show', 'atris/pro-1-fix:answer.txt')).toBe('42');
    expect((await json(['land', 'PRO-1'])).tasks[0].outcome).toBe('merged');
  });
});

test('an engine that is not installed is refused with nothing changed', async () => {
  const { atris, json } = setUp();
  expectRefusal(
    await atris(['build', 'fix', '--engine', 'claude']),
    3,
    /claude: Not installed\. Install it: npm install/,
  );
  expect((await json(['task', 'list'])).tasks).toEqual([]);
});

test('an ignored file that the engine added on purpose lands', async () => {
  const { engine, json, repo } = setUp({ ...FAILING_PROJECT, '.gitignore': '*.log\n' });
  engine(`${FIX}; touch fixture.log stray.log; git add -f fixture.log`);
  await json(['build', 'fix']);
  expect(repo.git('ls-files', '*.log')).toBe('fixture.log');
});

test('`land` keeps to the check that the build was given', async () => {
  const { engine, json } = setUp();
  engine(FIX);
  await json(['task', 'add', 'fix']);
  await json(['build', 'PRO-1', '--verify', 'exit 9']);
  expect((await json(['land', 'PRO-1'])).tasks).toMatchObject([{ outcome: 'failed', checks: [{ exitCode: 9 }] }]);
});

test('`land` recognises work that a person has merged', async () => {
  const { engine, json, repo } = setUp(NO_CHECK);
  engine(FIX);
  repo.git('merge', (await json(['build', 'fix'])).tasks[0].branch);
  expect((await json(['land', 'PRO-1'])).tasks).toMatchObject([{ outcome: 'merged', checks: [] }]);
});

test.each(['```sh\n# run it\nfalse\n```', 'true # quick\nCheck: false', 'false\nCheck: echo; true'])(
  'no part of the check %j can switch off another',
  async (check) => {
    const { engine, json } = setUp();
    engine(FIX);
    expect((await json(['build', `fix\nCheck: ${check}`])).tasks[0].checks[0].status).toBe('failed');
  },
);
