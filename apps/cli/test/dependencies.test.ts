import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { expectRefusal, FAILING_PROJECT, FIX, findTool, setUp } from './support.ts';

const withSettings = (settings, files = {}) => ({
  ...FAILING_PROJECT,
  ...files,
  'atris/settings.json': JSON.stringify(settings),
});
const pythonTest = test.runIf(findTool('python3'));
const INSTALL = 'echo ran >> "$OUT/setups"; mkdir node_modules; cp package-lock.json node_modules/installed';
const ADD_LINE = 'echo more >> other.txt';

test("a workspace package resolves to the tree being checked, not to the user's checkout", async () => {
  const { engine, json, repo, sandbox } = setUp({
    'package.json': JSON.stringify({ workspaces: ['lib'], scripts: { test: 'node test.js' } }),
    'lib/package.json': '{ "name": "lib", "version": "1.0.0" }',
    'lib/index.js': 'module.exports = 42;',
    'test.js': "process.exitCode = require('lib') === 42 ? 0 : 1;",
    '.npmrc': 'offline=true\nupdate-notifier=false\n',
  });
  await execa('npm', ['install'], { cwd: repo.dir, env: sandbox.env, extendEnv: false });
  repo.git('add', 'package-lock.json');
  repo.git('commit', '-qm', 'Lock');
  const env = { NODE_PATH: join(repo.dir, 'node_modules') };

  engine(`node test.js && echo 'module.exports = 0;' > lib/index.js`);
  expect((await json(['build', 'break it'], { env })).tasks[0].checks).toMatchObject([
    { command: 'npm test', status: 'failed' },
  ]);
  engine(`echo 'module.exports = 6 * 7;' > lib/index.js`);
  expect((await json(['build', 'tidy it'], { env })).tasks).toMatchObject([
    { outcome: 'merged', changes: [{ path: 'lib/index.js' }] },
  ]);
});

pythonTest("a Python package resolves to the tree being checked, not to the user's environment", async () => {
  const { engine, json, repo } = setUp({
    'pyproject.toml': '[project]\nname = "calc"\n',
    'src/calc/__init__.py': 'ANSWER = 42\n',
    'tests/test_calc.py':
      'import unittest, calc\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(calc.ANSWER, 42)\n',
  });
  writeFiles(repo.dir, { '.venv/bin/python3': '#!/bin/sh\nexit 0\n' });
  await execa('chmod', ['+x', join(repo.dir, '.venv/bin/python3')]);
  const venv = join(repo.dir, '.venv');
  const env = { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${join(repo.dir, '../bin')}`, PYTHONPATH: join(repo.dir, 'src') };

  engine('echo "ANSWER = 41" > src/calc/__init__.py');
  expect((await json(['build', 'break it'], { env })).tasks[0].checks).toMatchObject([{ status: 'failed' }]);
  engine('echo "ANSWER = 6 * 7" > src/calc/__init__.py; python3 -c "import calc"');
  expect((await json(['build', 'tidy it'], { env })).tasks).toMatchObject([
    { outcome: 'merged', changes: [{ path: 'src/calc/__init__.py' }] },
  ]);
});

describe('prepared folders', () => {
  const project = withSettings(
    { setup: INSTALL, verify: 'test "$(cat node_modules/installed)" = "$(cat package-lock.json)"' },
    { 'package-lock.json': 'v1' },
  );

  test('are reused until the lockfile changes', async () => {
    const { engine, json, note, repo } = setUp(project);
    const setupsAfterBuild = async () => {
      expect((await json(['build', 'change'])).tasks[0].outcome).toBe('merged');
      return note('setups').split('\n').length;
    };
    engine(`test -e node_modules/installed && ${ADD_LINE}`);
    expect([await setupsAfterBuild(), await setupsAfterBuild()]).toEqual([2, 2]);
    engine('echo v2 > package-lock.json');
    expect(await setupsAfterBuild()).toBe(3);
    expect(repo.git('ls-files')).not.toContain('node_modules');
  });

  test('are made anew once an engine or a check has altered them', async () => {
    const { engine, json, note } = setUp(project);
    engine(`cat node_modules/installed > "$OUT/seen"; printf v9 > node_modules/installed; ${ADD_LINE}`);
    await json(['build', 'one', '--verify', 'printf v9 > node_modules/installed']);
    expect((await json(['build', 'two'])).tasks[0].outcome).toBe('merged');
    expect(note('seen')).toBe('v1');
  });

  test('are not reused when the setup builds the code', async () => {
    const { engine, json } = setUp(
      withSettings({ setup: 'mkdir dist; cp answer.txt dist/', verify: 'grep 41 dist/answer.txt' }),
    );
    engine(FIX);
    expect((await json(['build', 'change'])).tasks).toMatchObject([
      { outcome: 'failed', changes: [{ path: 'answer.txt' }] },
    ]);
  });
});

test("what the setup changes is neither the engine's work nor part of what is checked", async () => {
  const { engine, json } = setUp(
    withSettings({ setup: 'echo 42 > answer.txt; touch generated', verify: 'sh check.sh' }),
  );
  engine('true');
  expect((await json(['build', 'fix'])).tasks[0].reason).toContain('changed nothing');
  engine(ADD_LINE);
  expect((await json(['build', 'fix'])).tasks[0].checks[0].status).toBe('failed');
});

test('a failing setup stops the build before anything is spent', async () => {
  const { engine, json, hasNote } = setUp(withSettings({ setup: 'echo no registry; exit 1' }));
  engine('touch "$OUT/ran"');
  const { tasks, exitCode } = await json(['build', 'fix']);
  expect([exitCode, hasNote('ran')]).toEqual([1, false]);
  expect(tasks[0].reason).toMatch(/nothing was spent.*no registry/s);
});

describe('copied files', () => {
  test('reach the engine and the check, are never committed, and their secrets are masked', async () => {
    const { engine, json, repo, read } = setUp(withSettings({ copy: ['.env', 'absent'], verify: 'grep dummy .env' }));
    repo.write({ '.env': 'DB_PASSWORD=dummy-password\n' });
    engine(`cat .env; echo changed > .env; git add -f .env; ${FIX}`);
    const [task] = (await json(['build', 'fix'])).tasks;
    expect(task).toMatchObject({ outcome: 'merged', changes: [{ path: 'answer.txt' }] });
    expect([task.runs[0].text, task.checks[0].output]).toEqual([
      'DB_PASSWORD=[masked]\nFixed.',
      'DB_PASSWORD=[masked]\n',
    ]);
    expect(read('.env')).toBe('DB_PASSWORD=dummy-password\n');
  });

  test('cannot come from outside the project through a link', async () => {
    const { engine, atris, repo, sandbox } = setUp(withSettings({ copy: ['linked'] }));
    symlinkSync(join(sandbox.home, '.gitconfig'), join(repo.dir, 'linked'));
    engine('touch "$OUT/ran"');
    const { stderr, exitCode } = await atris(['build', 'fix']);
    expectRefusal({ stderr: stderr.split('\n').at(-1), exitCode }, 2, /leads outside the project/);
    expect(existsSync(join(sandbox.root, 'ran'))).toBe(false);
  });
});

test("a project's own install script runs again for the code being checked", async () => {
  const manifest = JSON.stringify({ scripts: { postinstall: 'mkdir node_modules; cp answer.txt node_modules/' } });
  const settings = { setup: 'npm run --silent postinstall', verify: 'grep 41 node_modules/answer.txt' };
  const { engine, json } = setUp(withSettings(settings, { 'package.json': manifest }));
  engine(FIX);
  expect((await json(['build', 'change'])).tasks[0].checks).toMatchObject([{ status: 'failed', exitCode: 1 }]);
});

test('work in a folder that the setup made is work', async () => {
  const { engine, json } = setUp(withSettings({ setup: 'mkdir config; touch config/local', verify: 'true' }));
  engine('touch config/defaults');
  expect((await json(['build', 'add'])).tasks).toMatchObject([
    { outcome: 'merged', changes: [{ path: 'config/defaults' }] },
  ]);
});

pythonTest("an editable install of the user's checkout is turned to the tree being checked", async () => {
  const { engine, json, repo, sandbox } = setUp({ 'backend/calc.py': 'ANSWER = 42\n' });
  const site = await execa('python3', ['-m', 'site', '--user-site'], { env: sandbox.env, extendEnv: false });
  writeFiles(site.stdout, { 'calc.pth': join(repo.dir, 'backend') });
  engine('echo "ANSWER = 41" > backend/calc.py');
  const { tasks } = await json(['build', 'break it', '--verify', 'python3 -c "import calc; exit(calc.ANSWER - 42)"']);
  expect(tasks[0].checks).toMatchObject([{ status: 'failed', exitCode: 255 }]);
});

test.each([
  ['a setup that checks it out', 'git -c protocol.file.allow=always submodule update --init'],
  ['no setup', ''],
])('with a submodule and %s, work beside it lands and work inside it is held', async (_, setup) => {
  const { engine, json, repo, sandbox } = setUp(withSettings({ setup, verify: 'true' }));
  repo.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    '-q',
    'add',
    sandbox.repository({ a: '' }, 'lib').dir,
    'lib',
  );
  repo.git('commit', '-qm', 'Add lib');
  engine(`git status >&2 && ${ADD_LINE}`);
  for (const _ of [1, 2]) expect((await json(['build', 'beside'])).tasks[0].outcome).toBe('merged');
  engine(`touch lib/new; ${ADD_LINE}`);
  const [task] = (await json(['build', 'inside'])).tasks;
  expect([task.outcome, existsSync(join(task.worktree, 'lib/new'))]).toEqual(['held', true]);
});
