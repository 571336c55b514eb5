import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Secrets } from '@atris/store';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { findRepository } from '../src/repository.ts';
import { Worktree } from '../src/worktree.ts';

async function setUp(files) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository(files);
  const base = repo.git('rev-parse', 'HEAD');
  const worktree = new Worktree(
    await findRepository(repo.dir, sandbox.env),
    join(sandbox.root, 'pool/0123456789ab-work-1/tree/project'),
  );
  const options = {
    branch: 'work',
    copy: [],
    secrets: new Secrets({}),
    log: join(sandbox.root, 'log'),
    timeoutMs: 30_000,
  };
  return { sandbox, repo, base, worktree, prepare: () => worktree.prepare(base, options) };
}

test('an ignored file that earlier work added on purpose stays part of it, until the engine removes it', async () => {
  const { repo, base, worktree, prepare } = await setUp({ '.gitignore': '*.log\n' });
  repo.write({ 'kept.log': '', 'deleted.log': '', 'unstaged.log': '' });
  repo.git('add', '--force', '.');
  repo.git('commit', '-qm', 'Work');
  await prepare();
  await worktree.layOver(base, { base, commit: repo.git('rev-parse', 'HEAD') });
  writeFiles(worktree.dir, { 'stray.log': '' });
  rmSync(join(worktree.dir, 'deleted.log'));
  repo.git('-C', worktree.dir, 'rm', '--cached', '--ignore-unmatch', 'unstaged.log');
  expect(repo.git('diff', '--name-only', base, (await worktree.capture()).tree)).toBe('kept.log');
});

test('work is saved where a file has taken the place of a folder with a force-added file', async () => {
  const { repo, base, worktree, prepare } = await setUp({ '.gitignore': '*.log\n' });
  await prepare();
  writeFiles(worktree.dir, { 'out/a.log': '' });
  repo.git('-C', worktree.dir, 'add', '--force', 'out');
  rmSync(join(worktree.dir, 'out'), { recursive: true });
  writeFiles(worktree.dir, { out: '' });
  expect(repo.git('diff', '--name-only', base, (await worktree.capture()).tree)).toBe('out');
});

test('a folder whose state a power cut has emptied is set up afresh', async () => {
  const { sandbox, worktree, prepare } = await setUp({ 'a.txt': '' });
  await prepare();
  writeFiles(worktree.dir, { 'node_modules/left.js': '' });
  writeFiles(sandbox.root, { 'pool/0123456789ab-work-1/state.json': '' });
  await prepare();
  expect(readdirSync(worktree.dir).sort()).toEqual(['.git', 'a.txt']);
});

test('a setup that could not get pytest is tried again, and one that got it is not', async () => {
  const { sandbox, repo, base, worktree, prepare } = await setUp({ 'pytest.ini': '' });
  const python = `case "$*" in
    *venv\\ --*) mkdir -p .venv/bin; cp "$0" .venv/bin/python;;
    *pip*) test -e "$HOME/online" && touch .venv/pytest;;
    *pytest) exit 1;;
  esac`;
  sandbox.program('python3', `#!/bin/sh\n${python}\n`);
  expect((await prepare()).failedSetup).toBeUndefined();
  expect(repo.git('diff', '--name-only', base, (await worktree.capture()).tree)).toBe('');

  writeFiles(sandbox.home, { online: '' });
  await prepare();
  rmSync(join(sandbox.home, 'online'));
  await prepare();
  expect(existsSync(join(worktree.dir, '.venv/pytest'))).toBe(true);
});
