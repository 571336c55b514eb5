import { mkdirSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createSandbox } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { CheckoutWatch } from '../src/checkout-watch.ts';
import { hasNoOtherBranch } from '../src/clone-leavings.ts';
import { replayChange } from '../src/commits.ts';
import { moveBranch } from '../src/move-branch.ts';
import { createPrivateClone } from '../src/private-clone.ts';
import { findRepository, uncommittedPaths } from '../src/repository.ts';
import { listCheckout } from '../src/snapshot.ts';
import { alteredSubmodules } from '../src/submodules.ts';
import { trackedAmong } from '../src/tracked.ts';

const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n';

async function setUp(variables = {}) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository({ 'lines.txt': LINES, 'a b.txt': '', 'vendor/x.js': '' });
  const env = { ...sandbox.env, ...variables };
  return { sandbox, repo, env, repository: await findRepository(repo.dir, env) };
}

test('a status names changed, unmerged and untracked paths, whatever is in their names', async () => {
  const { repo, repository } = await setUp();
  repo.git('switch', '-qc', 'side');
  repo.commit({ 'lines.txt': 'theirs\n' });
  repo.git('switch', '-q', 'main');
  repo.commit({ 'lines.txt': 'ours\n' });
  expect(() => repo.git('merge', 'side')).toThrow();
  repo.write({ 'a b.txt': 'x', '# branch.head\n? y': '', 'new/z': '' });
  const uncommitted = await uncommittedPaths(repository.git, { untracked: true });
  expect(uncommitted.sort()).toEqual(['# branch.head\n? y', 'a b.txt', 'lines.txt', 'new/']);
});

test('a switch of branch in the middle of a look does not pass the other tip for that of the branch', async () => {
  const { repo, repository } = await setUp();
  const tip = repo.git('rev-parse', 'main');
  repo.git('switch', '-qc', 'side');
  repo.git('commit', '-qm', 'Private', '--allow-empty');
  repo.git('switch', '-q', 'main');
  // git status runs the filter on a touched file, after it has read the name of HEAD and before it reads its commit.
  repo.write({ '.git/info/attributes': 'lines.txt filter=switch\n' });
  repo.git('config', 'filter.switch.clean', 'git symbolic-ref HEAD refs/heads/side; cat');
  utimesSync(join(repo.dir, 'lines.txt'), 1, 1);
  expect((await new CheckoutWatch(repository, 'main').recent()).tip).toBe(tip);
  expect(repo.git('branch', '--show-current')).toBe('side');
});

test('a checkout is read where a file has taken the place of a tracked folder', async () => {
  const { repo, repository } = await setUp();
  rmSync(join(repo.dir, 'vendor'), { recursive: true });
  repo.write({ vendor: '' });
  const { uncommitted } = await new CheckoutWatch(repository, 'main').recent();
  expect([...uncommitted.keys()].sort()).toEqual(['vendor', 'vendor/x.js']);
  expect(await listCheckout(repo.dir, repository)).toContain('vendor');
});

test('GIT_LITERAL_PATHSPECS does not make a tracked folder pass for untracked', async () => {
  const { repo, env } = await setUp({ GIT_LITERAL_PATHSPECS: '1' });
  expect(trackedAmong(repo.dir, [join(repo.dir, 'vendor')], env)).toEqual([join(repo.dir, 'vendor')]);
});

test('GIT_DIFF_OPTS does not turn a clean replay into a conflict', async () => {
  const { repo, repository } = await setUp({ GIT_DIFF_OPTS: '-u0' });
  const base = repo.git('rev-parse', 'HEAD');
  const commit = repo.commit({ 'lines.txt': LINES.replace('two', '2') });
  repo.git('reset', '-q', '--hard', base);
  const onto = repo.commit({ 'lines.txt': LINES.replace('eight', '8') });
  const { tree } = await replayChange(repository, { base, commit, onto });
  expect(repo.git('show', `${tree}:lines.txt`)).toBe(LINES.replace('two', '2').replace('eight', '8').trim());
});

test('status.showUntrackedFiles does not hide a new file in a submodule', async () => {
  const { sandbox, repo, env } = await setUp();
  repo.git('tag', 'published');
  repo.git('config', 'status.showUntrackedFiles', 'no');
  expect(await alteredSubmodules(sandbox.root, ['project'], env)).toEqual([]);
  repo.write({ 'new.txt': '' });
  expect(await alteredSubmodules(sandbox.root, ['project'], env)).toEqual(['project']);
});

test.each([
  [[], true],
  [['commit', '--allow-empty', '-m', 'More'], true],
  [['branch', 'deep/other'], false],
  [['switch', '--detach'], false],
  [['update-ref', 'refs/stash', 'HEAD'], false],
  [['pack-refs', '--all'], false],
])('after git %j, a private clone is known to have no other branch: %s', async (args, expected) => {
  const { sandbox, repo, repository } = await setUp();
  const [dir, commit] = [join(sandbox.root, 'clone'), repo.git('rev-parse', 'HEAD')];
  createPrivateClone(repository, dir, { branch: 'atris/work', commit, tags: `${commit} refs/tags/v1` });
  if (args.length > 0) repo.git('-C', dir, ...args);
  expect(hasNoOtherBranch(dir)).toBe(expected);
});

test('a replay of files that both sides add neither reads nor writes the checkout', async () => {
  const { repo, repository } = await setUp();
  const base = repo.git('rev-parse', 'HEAD');
  const [commit, onto] = ['ours', 'theirs'].map((side) => {
    repo.git('switch', '-qc', side, base);
    repo.commit({ '.gitattributes': 'log.txt merge=union\n', 'new/same.txt': 'same\n', 'log.txt': `${side}\n` });
    return repo.git('rev-parse', 'HEAD');
  });
  repo.git('switch', '-q', 'main');
  const { tree } = await replayChange(repository, { base, commit, onto });
  expect(repo.git('status', '--porcelain')).toBe('');
  expect(repo.git('show', `${tree}:log.txt`)).toBe('theirs\nours');
  repo.write({ 'log.txt': 'mine\n' });
  expect(await replayChange(repository, { base, commit, onto })).toEqual({ tree });
});

test('a folder that was deleted is not blamed on git', async () => {
  const { repo, repository } = await setUp();
  rmSync(repo.dir, { recursive: true });
  await expect(repository.git.text(['status'])).rejects.toThrow(`The folder ${repo.dir} no longer exists.`);
});

test.each([
  ['a separate git folder', 'store', false],
  ["a submodule's git folder", 'outer/.git/modules/project', true],
])('a branch moves with its checkout when the repository is in %s', async (_, place, namesCheckout) => {
  const { sandbox, repo, env } = await setUp();
  const from = repo.git('rev-parse', 'HEAD');
  // The git folder has a file of this name.
  repo.commit({ 'config/app.json': '{}' });
  const to = repo.git('rev-parse', 'HEAD');
  repo.git('reset', '-q', '--hard', from);
  mkdirSync(dirname(join(sandbox.root, place)), { recursive: true });
  repo.git('init', '-q', '--separate-git-dir', join(sandbox.root, place));
  if (namesCheckout) repo.git('config', 'core.worktree', repo.dir);
  expect(await moveBranch(await findRepository(repo.dir, env), { branch: 'main', from, to })).toEqual({
    kind: 'moved',
  });
  expect([repo.git('rev-parse', 'HEAD'), repo.git('status', '--porcelain')]).toEqual([to, '']);
});
