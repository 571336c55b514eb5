import { chmodSync, cpSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectRefusal, FAILING_PROJECT, FIX, findTool, setUp } from './support.ts';

const asUser = (repo, command) => `(cd '${repo.dir}' && ${command}) >&2`;

describe('a checkout with nothing to land on is refused, unchanged', () => {
  test.each([
    ['a detached HEAD', (repo) => repo.git('switch', '-q', '--detach'), /HEAD is detached.*git switch -c/],
    ['no commits', (repo) => repo.git('switch', '-q', '--orphan', 'fresh'), /no commits yet/],
    [
      'a merge in progress',
      (repo) => {
        repo.git('switch', '-qc', 'side');
        repo.commit({ 'side.txt': '' });
        repo.git('switch', '-q', 'main');
        repo.git('merge', '--no-ff', '--no-commit', 'side');
      },
      /merge is in progress/,
    ],
  ])('%s', async (_, arrange, pattern) => {
    const { engine, atris, json, repo, state, hasNote } = setUp();
    engine('touch "$OUT/ran"');
    arrange(repo);
    const before = state();
    expectRefusal(await atris(['build', 'fix']), 2, pattern);
    expect([state(), hasNote('ran'), (await json(['task', 'list'])).tasks]).toEqual([before, false, []]);
  });

  test('a git that is too old', async () => {
    const { engine, atris, sandbox } = setUp();
    engine(FIX);
    // Before 2.31, rev-parse echoes this option as if it were an argument.
    const old = `case "$*" in *--version) echo git version 2.30.2;; *--path-format=*) echo --path-format=absolute; pwd;; esac`;
    sandbox.program('git', `#!/bin/sh\n${old}\n`);
    expectRefusal(await atris(['build', 'fix']), 2, /needs git 2\.32 or later, and this is git version 2\.30\.2/);
  });

  test('no repository', async () => {
    const { engine, atris, sandbox } = setUp();
    engine(FIX);
    expectRefusal(await atris(['build', 'fix'], { cwd: sandbox.env.TMPDIR }), 2, /not in a git repository.*git init/);
  });
});

describe('a build lands', () => {
  test('a file whose line endings core.safecrlf would refuse', async () => {
    const { engine, atris, repo } = setUp({ ...FAILING_PROJECT, '.gitattributes': '*.bat text eol=crlf\n' });
    engine(`${FIX}; echo exit > run.bat`);
    repo.git('config', 'core.safecrlf', 'true');
    expect([(await atris(['build', 'fix'])).exitCode, repo.git('show', 'main:run.bat')]).toEqual([0, 'exit']);
  });

  test('with no git identity', async () => {
    const { engine, atris, repo, sandbox } = setUp();
    engine(FIX);
    rmSync(join(sandbox.home, '.gitconfig'));
    repo.git('config', 'user.useConfigOnly', 'true');
    const { stderr, exitCode } = await atris(['build', 'fix']);
    expect([exitCode, repo.git('log', '-1', '--format=%an')]).toEqual([0, 'atris']);
    expect(stderr).toContain('user.name');
  });

  test('from a subfolder, with spaces, accents and quotes in every path', async () => {
    const { engine, json, repo, read, sandbox } = setUp(
      { ...FAILING_PROJECT, 'sous dossier/é.txt': '' },
      `Été d'or $x`,
    );
    engine(`${FIX}; echo ü > "sous dossier/é.txt"`);
    const home = join(sandbox.root, 'mön répertoire');
    const env = { ATRIS_HOME: home };
    cpSync(join(sandbox.home, '.atris'), home, { recursive: true });
    const { tasks } = await json(['build', 'répare ça'], { cwd: join(repo.dir, 'sous dossier'), env });
    expect(tasks).toMatchObject([{ id: 'ETE-1', outcome: 'merged' }]);
    expect(read('sous dossier/é.txt')).toBe('ü\n');
  });

  test('on the current branch, whatever other branches and tags are called', async () => {
    const { engine, json, repo } = setUp();
    engine(FIX);
    repo.git('branch', 'atris');
    repo.git('tag', 'develop');
    repo.git('switch', '-qc', 'develop');
    const base = repo.commit({ 'newer.txt': '' });
    expect((await json(['build', 'fix'])).tasks).toMatchObject([{ outcome: 'merged', target: 'develop', base }]);
    expect(repo.git('show', 'refs/heads/develop:answer.txt', 'main:answer.txt')).toBe('42\n41');
  });

  test('on the branch where it started, though the user has switched away', async () => {
    const { engine, json, repo, read } = setUp();
    engine(`${asUser(repo, 'git switch -c elsewhere')}; ${FIX}`);
    expect((await json(['build', 'fix'])).tasks[0].outcome).toBe('merged');
    expect([repo.git('show', 'main:answer.txt'), read('answer.txt'), repo.git('status', '--porcelain')]).toEqual([
      '42',
      '41\n',
      '',
    ]);
  });

  test.each([
    ['a linked worktree', (repo, dir) => repo.git('worktree', 'add', '-q', '-b', 'feature', dir)],
    ['a shallow clone', (repo, dir) => repo.git('clone', '-q', '--depth=1', `file://${repo.dir}`, dir)],
    ['a sparse checkout', (repo, dir) => repo.git('clone', '-q', '--sparse', repo.dir, dir)],
  ])('in %s', async (_, create) => {
    const { engine, json, repo, sandbox } = setUp();
    repo.commit({ 'deep/file': '' });
    const cwd = join(sandbox.root, 'second');
    create(repo, cwd);
    engine(`git log >&2 && ${FIX}`);
    const { tasks } = await json(['build', 'fix', '--verify', 'sh check.sh && test -e deep/file'], { cwd });
    expect(tasks).toMatchObject([{ outcome: 'merged', changes: [{ path: 'answer.txt' }] }]);
    expect(repo.git('-C', cwd, 'status', '--porcelain')).toBe('');
  });

  test("when called from a git hook, and runs none of the repository's hooks", async () => {
    const { engine, json, repo, hasNote } = setUp();
    for (const hook of ['post-merge', 'post-checkout', 'reference-transaction']) {
      repo.write({ [`.git/hooks/${hook}`]: '#!/bin/sh\ntouch "$OUT/hooked"\n' });
      chmodSync(join(repo.dir, '.git/hooks', hook), 0o755);
    }
    engine(`${FIX}; git commit -qam mine`);
    const env = { GIT_DIR: join(repo.dir, '.git'), GIT_INDEX_FILE: join(repo.dir, '.git/index') };
    expect((await json(['build', 'fix'], { env })).tasks[0].outcome).toBe('merged');
    expect([hasNote('hooked'), repo.git('log', '--format=%s')]).toEqual([false, 'fix\nStart']);
  });
});

describe('when the target moves during the build', () => {
  const userCommits = (repo, file, text) =>
    asUser(repo, `echo ${text} > ${file} && git add ${file} && git commit -qm mine`);

  test('the combined tree is what is checked and landed', async () => {
    const { engine, json, repo } = setUp();
    engine(`${userCommits(repo, 'mine.txt', 'x')}; ${FIX}`);
    const { tasks } = await json(['build', 'fix', '--verify', 'test -e mine.txt && sh check.sh']);
    expect(tasks[0].checks).toMatchObject([{ status: 'passed', commit: repo.git('rev-parse', 'main') }]);
    expect(repo.git('log', '--format=%s')).toBe('fix\nmine\nStart');
  });

  test('changes that pass alone and fail together do not land, even if the second arrives during the check', async () => {
    const { engine, json, repo } = setUp();
    engine(FIX);
    const verify = `sh check.sh && test ! -e mine.txt && ${userCommits(repo, 'mine.txt', 'x')}`;
    const { tasks } = await json(['build', 'fix', '--verify', verify]);
    expect(tasks).toMatchObject([{ outcome: 'failed', checks: [{ status: 'failed' }] }]);
    expect(repo.git('log', '--format=%s')).toBe('mine\nStart');
  });

  test('a conflict that its worker cannot resolve is held, and lands once a person has resolved it on the branch', async () => {
    const { engine, json, repo, read } = setUp();
    engine(`grep -q 'conflict to resolve' && exit 1; ${userCommits(repo, 'answer.txt', '40')}; ${FIX}`);
    const [task] = (await json(['build', 'fix'])).tasks;
    expect([task.outcome, read('answer.txt')]).toEqual(['held', '40\n']);
    expect(task.reason).toMatch(/conflicts .* answer\.txt/);
    repo.git('switch', '-q', task.branch);
    repo.git('merge', '-X', 'ours', 'main');
    repo.git('switch', '-q', 'main');
    expect((await json(['land', task.id])).tasks[0].outcome).toBe('merged');
    expect(read('answer.txt')).toBe('42\n');
  });

  test('a commit that the user dropped does not come back', async () => {
    const { engine, json, repo } = setUp();
    repo.commit({ 'dropped.txt': '' });
    engine(`${asUser(repo, 'git reset --hard HEAD^')}; ${FIX}`);
    expect((await json(['build', 'fix'])).tasks[0].outcome).toBe('merged');
    expect(repo.git('ls-files')).not.toContain('dropped.txt');
  });
});

describe('with a remote', () => {
  function cloneBehind({ repo, sandbox }) {
    repo.git('branch', '-m', 'trunk');
    const cwd = join(sandbox.root, 'clone');
    repo.git('clone', '-q', repo.dir, cwd);
    repo.commit({ 'upstream.txt': '' });
    return cwd;
  }

  test('its default branch is fetched and compared', async () => {
    const machine = setUp();
    const cwd = cloneBehind(machine);
    machine.engine(FIX);
    const { stderr, exitCode } = await machine.atris(['build', 'fix'], { cwd });
    expect(exitCode).toBe(0);
    expect(stderr).toContain('trunk is 1 commit behind origin/trunk');
    expect(machine.repo.git('show', 'trunk:answer.txt')).toBe('41');
  });

  test('one that cannot be reached stops nothing', async () => {
    const { engine, atris, repo, sandbox } = setUp();
    repo.git('remote', 'add', 'origin', join(sandbox.root, 'nowhere'));
    engine(FIX);
    expect(await atris(['build', 'fix'])).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('Could not fetch origin'),
    });
  });
});

test.skipIf(!findTool('git-lfs'))('Git LFS files are checked whole, and land and are pushed as pointers', async () => {
  const { engine, json, repo, sandbox, read } = setUp();
  symlinkSync(findTool('git-lfs'), join(sandbox.bin, 'git-lfs'));
  const remote = join(sandbox.root, 'remote.git');
  repo.git('init', '-q', '--bare', remote);
  repo.git('remote', 'add', 'origin', `file://${remote}`);
  repo.git('lfs', 'install', '--local');
  repo.commit({ '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n', 'old.bin': 'old\n' });
  engine('cat old.bin old.bin > new.bin');
  const { tasks } = await json(['build', 'copy', '--verify', 'test "$(grep -c ^old new.bin)" = 2', '--land', 'push']);
  expect([tasks[0].outcome, read('new.bin')]).toEqual(['pushed', 'old\nold\n']);
  const id = /^oid sha256:(\w+)/m.exec(repo.git('show', 'main:new.bin'))[1];
  expect(existsSync(join(remote, 'lfs/objects', id.slice(0, 2), id.slice(2, 4), id))).toBe(true);
});
