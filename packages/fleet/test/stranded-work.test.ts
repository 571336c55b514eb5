// Work that a build could not save lies in its worktree alone, until `atris land` saves it.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';

const BIN = fileURLToPath(new URL('../../../apps/cli/bin/run.cjs', import.meta.url));
const FILL_DISK = 'touch "$HOME/full"';

function setUp() {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository({ 'answer.txt': '41\n' });
  const refuse = 'if [ -e "$HOME/full" ]; then echo No space left on device >&2; exit 1; fi';
  const git = `case "$*" in *write-tree) ${refuse};; esac; exec '${repo.git('--exec-path')}/git' "$@"`;
  sandbox.program('git', `#!/bin/sh\n${git}\n`);
  const atris = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], { cwd: repo.dir, env: sandbox.env, encoding: 'utf8' });
  return {
    repo,
    land: (id) => atris('land', id),
    freeSpace: () => rmSync(join(sandbox.home, 'full')),
    /** Returns the folder where the work is left. */
    build(script) {
      const engines = { stub: { command: ['sh', '-c', `${script}; echo Done.`] } };
      writeFiles(sandbox.home, { '.atris/settings.json': JSON.stringify({ engines }) });
      const { stdout } = atris('build', 'fix', '--verify', 'grep -q 42 answer.txt', '--json');
      return JSON.parse(stdout).tasks[0].worktree;
    },
  };
}

test("another task's work, in a folder that was deleted and then reused, does not land in its name", () => {
  const { repo, build, land, freeSpace } = setUp();
  const folder = build(`echo 42 first > answer.txt; ${FILL_DISK}`);
  rmSync(folder, { recursive: true });
  expect(build('echo 42 second > answer.txt')).toBe(folder);
  freeSpace();
  expect(land('PRO-1')).toMatchObject({ status: 2, stderr: expect.stringContaining('has no work') });
  expect([land('PRO-2').status, repo.git('show', 'main:answer.txt')]).toEqual([0, '42 second']);
});

test('work that still cannot be saved is named, and is not said to be missing', () => {
  const { build, land } = setUp();
  const folder = build(`echo 42 > answer.txt; ${FILL_DISK}`);
  const { status, stderr } = land('PRO-1');
  expect(status).toBe(1);
  expect(stderr).toContain(`The work of PRO-1 is in ${folder}`);
  expect(stderr).toContain('No space left');
});

test('a finished revision lands, and not the draft that it was to mend', () => {
  const { repo, build, land, freeSpace } = setUp();
  build(`if grep -q 41 answer.txt; then echo 43 > answer.txt; else echo 42 > answer.txt; ${FILL_DISK}; fi`);
  freeSpace();
  expect([land('PRO-1').status, repo.git('show', 'main:answer.txt')]).toEqual([0, '42']);
});
