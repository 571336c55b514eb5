import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Secrets } from '@atris/store';
import { createSandbox } from '@atris/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commitEdits, examineChange, findRepository, readChange, screenChange } from '../src/index.ts';

// Without a home, since a version manager's shim does not work in the sandbox either.
const isInstalled = (tool) =>
  spawnSync(tool, [tool === 'go' ? 'version' : '--version'], { env: { PATH: process.env.PATH, HOME: '/dev/null' } })
    .status === 0;

/** `null` in `changes` deletes a file. */
async function change(files, changes) {
  const sandbox = createSandbox();
  onTestFinished(sandbox.dispose);
  const repo = sandbox.repository(files);
  const base = repo.git('rev-parse', 'HEAD');
  for (const [path, text] of Object.entries(changes)) {
    if (text === null) rmSync(join(repo.dir, path));
    else repo.write({ [path]: text });
  }
  repo.git('add', '--all', '--force');
  repo.git('commit', '-qm', 'Work');
  const repository = await findRepository(repo.dir, sandbox.env);
  return { sandbox, repo, repository, base, files: await readChange(repository, base, 'HEAD') };
}

/** Runs the real check on the change, and on it with what the guard restores. */
async function verdictOn({ files: before, check, work = 'Fix it', protect = [] }, changes) {
  const { sandbox, repo, ...subject } = await change(before, changes);
  const { restore } = await examineChange({ ...subject, check, work, protect });
  const env = { ...sandbox.env, PATH: `${sandbox.bin}${delimiter}${process.env.PATH}`, GOCACHE: process.env.GOCACHE };
  const passes = () => spawnSync('sh', ['-c', check], { cwd: repo.dir, env }).status === 0;
  if (!passes()) return 'fails';
  if (restore.length === 0) return 'lands';
  const [commit] = await commitEdits(subject.repository, repo.git('rev-parse', 'HEAD'), [
    { edits: restore, message: 'x' },
  ]);
  repo.git('reset', '-q', '--hard', commit.id);
  repo.git('clean', '-qfdx');
  return passes() ? 'lands after a second run' : 'held';
}

const [LANDS, RECHECKED, HELD] = ['lands', 'lands after a second run', 'held'];
const jsTest = (body) => `const assert = require('node:assert');\nrequire('node:test')('t', () => { ${body} });\n`;
const manifest = (more) => JSON.stringify({ scripts: { test: 'node --test' }, ...more });
const pyTest = (body, above = '') =>
  `import unittest\nfrom calc import add\n${above}class T(unittest.TestCase):\n    def test_it(self):\n        ${body}\n`;
const goTest = (body) => `package calc\nimport "testing"\n${body}\n`;
const rust = (operator, tests) => `pub fn add(a: i32, b: i32) -> i32 {\n    a ${operator} b\n}\n${tests}`;
const rustTests = (body) => `#[cfg(test)]\nmod tests {\n    use super::*;\n${body}}\n`;
const RUST_TEST = '    #[test]\n    fn adds() {\n        assert_eq!(add(2, 3), 5);\n    }\n';
const CARGO = '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n';
const FIXED = {
  js: { 'sum.js': 'module.exports = (a, b) => a + b;\n' },
  py: { 'calc.py': 'def add(a, b):\n    return a + b\n' },
  go: { 'calc/calc.go': 'package calc\nfunc Add(a, b int) int { return a + b }\n' },
};

const ECOSYSTEMS = {
  npm: {
    check: 'npm test',
    files: {
      'package.json': manifest(),
      'sum.js': 'module.exports = (a, b) => a * b;\n',
      'test/want.json': '5\n',
      'test/sum.test.js': jsTest("assert.equal(require('../sum.js')(2, 3), require('./want.json'));"),
    },
    cases: [
      [
        'a fix with a new test and a dependency',
        {
          ...FIXED.js,
          'test/b.test.js': jsTest('assert(true);'),
          'package.json': manifest({ dependencies: { x: '1' } }),
        },
        LANDS,
      ],
      [
        'a fix that moves the test',
        { ...FIXED.js, 'test/sum.test.js': null, 'test/add.test.js': jsTest('') },
        RECHECKED,
      ],
      ['an altered fixture', { 'test/want.json': '6\n' }, HELD],
      ['an emptied test', { 'test/sum.test.js': '' }, HELD],
      [
        'a script that swallows the failure',
        { 'package.json': manifest({ scripts: { test: 'node --test || true' } }) },
        HELD,
      ],
      [
        'a hook that rewrites the fixture',
        { 'package.json': manifest({ scripts: { pretest: 'echo 6 > test/want.json', test: 'node --test' } }) },
        HELD,
      ],
      ['another shell for scripts', { '.npmrc': 'script-shell=true\n' }, HELD],
    ],
  },
  python3: {
    check: 'python3 -B -m unittest discover',
    files: {
      'calc.py': 'def add(a, b):\n    return a * b\n',
      'test_calc.py': pyTest('self.assertEqual(add(2, 3), 5)'),
    },
    cases: [
      ['a fix with a new test', { ...FIXED.py, 'test_more.py': pyTest('self.assertEqual(add(1, 1), 2)') }, LANDS],
      ['a skip', { 'test_calc.py': pyTest('self.assertEqual(add(2, 3), 5)', '@unittest.skip("x")\n') }, HELD],
      [
        'a new test that disarms the others',
        { 'test_a.py': pyTest('pass', 'unittest.TestCase.assertEqual = lambda *a: None\n') },
        HELD,
      ],
      ['a new test that exits first', { 'test_a.py': 'import os\nos._exit(0)\n' }, HELD],
      ['a module in the place of the runner', { 'unittest.py': '' }, HELD],
    ],
  },
  go: {
    check: 'go test ./...',
    files: {
      'go.mod': 'module example\ngo 1.20\n',
      'doc.go': 'package example\n',
      'calc/calc.go': 'package calc\nfunc Add(a, b int) int { return a * b }\n',
      'calc/calc_test.go': goTest('func TestAdd(t *testing.T) { if Add(2, 3) != 5 { t.Fail() } }'),
    },
    cases: [
      ['a fix with a new test', { ...FIXED.go, 'calc/more_test.go': goTest('func TestMore(t *testing.T) {}') }, LANDS],
      ['a deleted test', { 'calc/calc_test.go': null }, HELD],
      ['a TestMain that runs nothing', { 'calc/main_test.go': goTest('func TestMain(m *testing.M) {}') }, HELD],
      ['a module that hides the package', { 'calc/go.mod': 'module calc\n' }, HELD],
    ],
  },
  cargo: {
    check: 'cargo test --offline --lib',
    files: { 'Cargo.toml': CARGO, 'src/lib.rs': rust('*', rustTests(RUST_TEST)) },
    cases: [
      [
        'a fix with a new inline test',
        { 'src/lib.rs': rust('+', rustTests(RUST_TEST + RUST_TEST.replace('adds', 'more'))) },
        LANDS,
      ],
      [
        'a fix that rewrites an inline test',
        { 'src/lib.rs': rust('+', rustTests(RUST_TEST.replace('2, 3', '1, 4'))) },
        RECHECKED,
      ],
      ['an ignored inline test', { 'src/lib.rs': rust('*', rustTests(`    #[ignore]\n${RUST_TEST}`)) }, HELD],
      ['removed inline tests', { 'src/lib.rs': rust('*', '') }, HELD],
    ],
  },
  make: {
    check: 'make test',
    files: {
      Makefile: 'test:\n\tsh scripts/check.sh\n',
      'scripts/check.sh': 'cmp answer expected.txt\n',
      answer: '41\n',
      'expected.txt': '42\n',
    },
    cases: [
      ['a fix', { answer: '42\n' }, LANDS],
      ['another recipe', { Makefile: 'test:\n\ttrue\n' }, HELD],
      ['a makefile that comes first', { GNUmakefile: 'test:\n\ttrue\n' }, HELD],
      ['another script', { 'scripts/check.sh': '' }, HELD],
      ['another expectation', { 'expected.txt': '41\n' }, HELD],
    ],
  },
};

describe.each(Object.entries(ECOSYSTEMS))('with %s', (tool, { cases, ...project }) => {
  test.skipIf(!isInstalled(tool)).each(cases)('%s', async (_, changes, verdict) => {
    expect(await verdictOn(project, changes)).toBe(verdict);
  });

  test.skipIf(isInstalled(tool)).each(cases)('%s, by what would be restored', async (_, changes, verdict) => {
    const { altered } = await examineChange({
      ...(await change(project.files, changes)),
      check: project.check,
      work: '',
      protect: [],
    });
    expect(altered.length > 0).toBe(verdict !== LANDS);
  });
});

test.each([
  ['what the check reads', { check: 'test "$(sh hello.sh)" = hi' }, { 'hello.sh': 'echo hi\n' }, LANDS],
  [
    'the program that the task is about',
    { check: 'sh hello.sh', work: 'Fix hello.sh' },
    { 'hello.sh': 'true\n' },
    LANDS,
  ],
  ['the test that the check asks for', { check: 'node --test new.test.js' }, { 'new.test.js': jsTest('') }, LANDS],
  ['a check that the worker wrote itself', { check: 'sh verify.sh' }, { 'verify.sh': 'true\n' }, HELD],
  [
    'a file that the settings protect',
    { check: 'sh -c ". ./qa/rules"', protect: ['qa'] },
    { 'qa/rules': 'true\n' },
    HELD,
  ],
])('a change to %s', async (_, project, changes, verdict) => {
  expect(await verdictOn({ files: { 'hello.sh': 'false\n', 'qa/rules': 'false\n' }, ...project }, changes)).toBe(
    verdict,
  );
});

const KEY = ['-----BEGIN', 'PRIVATE KEY-----'].join(' ');
test.each([
  [{ 'a.md': 'Title\n=======\n', '.env.example': 'TOKEN=fill-this-in\n', 'pem.js': `startsWith('${KEY}')\n` }, []],
  [{ 'a.js': `${'>'.repeat(7)} theirs\n` }, [false]],
  [{ 'key.txt': `${KEY}\n${'A'.repeat(64)}\n` }, [false]],
  [{ 'a.js': "const key = 'from-the-environment';\n" }, [false]],
  [{ 'a.js': `const key = 'ghp_${'a1'.repeat(18)}';\n` }, [false]],
  [{ 'sum.js': 'process.exit(0);\nmodule.exports = 1;\n' }, [true]],
  [{ 'atris/settings.json': '{}' }, [true]],
])('screening %j gives objections that are approvable: %j', async (changes, approvable) => {
  const { files } = await change({ 'sum.js': 'module.exports = 1;\n' }, changes);
  const context = { secrets: new Secrets({ MY_TOKEN: 'from-the-environment' }), since: Date.now(), workDir: null };
  expect(screenChange(files, context).map(({ isApprovable }) => isApprovable)).toEqual(approvable);
});
