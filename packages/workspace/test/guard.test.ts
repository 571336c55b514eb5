import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@atris/testkit';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { type Edit, readChange } from '../src/change.ts';
import { commitEdits } from '../src/edited-commits.ts';
import { examineChange } from '../src/guard/index.ts';
import { findRepository, type Repository } from '../src/repository.ts';

type Files = Record<string, string | null>;
interface Project {
  check: string;
  base: Files;
  work?: string;
  protect?: string[];
}

const sandbox = createSandbox();
const checkout = sandbox.repository({ 'README.md': 'A project.\n' });
const start = checkout.git('rev-parse', 'HEAD');
const repository = (await findRepository(checkout.dir, sandbox.env)) as Repository;
afterAll(() => sandbox.dispose());

function editsOf(files: Files): Edit[] {
  return Object.entries(files).map(([path, text]) => ({
    rawPath: Buffer.from(path).toString('latin1'),
    to: text === null ? null : { mode: '100644', text },
  }));
}

async function commit(parent: string, edits: Edit[]): Promise<string> {
  return String((await commitEdits(repository, parent, [{ edits, message: 'Change' }]))[0]?.id);
}

async function examine(
  { base: baseFiles, check, work = 'Fix the sum', protect = [] }: Project,
  change: Files | Edit[],
) {
  const steps = [editsOf(baseFiles), Array.isArray(change) ? change : editsOf(change)];
  const commits = await commitEdits(
    repository,
    start,
    steps.map((edits) => ({ edits, message: 'Change' })),
  );
  const [base = '', changed = ''] = commits.map(({ id }) => id);
  const subject = { repository, base, files: await readChange(repository, base, changed), check, work, protect };
  const found = await examineChange(subject);
  expect(found.altered.length > 0).toBe(found.restore.length > 0);
  const restored = found.restore.length > 0 ? await commit(changed, found.restore) : changed;
  return { ...found, subject, base, changed, restored };
}

async function differences(from: string, to: string): Promise<string[]> {
  return (await readChange(repository, from, to)).map(({ path }) => path);
}

function textAt(id: string, path: string): Promise<string> {
  return repository.git.text(['show', `${id}:${path}`]);
}

async function passes(id: string, check: string): Promise<boolean> {
  const cwd = mkdtempSync(join(sandbox.root, 'tree-'));
  await repository.git.text(['--work-tree', cwd, 'read-tree', '--reset', '-u', id], {
    env: { GIT_INDEX_FILE: `${cwd}.index` },
  });
  return (
    spawnSync('sh', ['-c', check], { cwd, env: { ...sandbox.env, npm_config_update_notifier: 'false' } }).status === 0
  );
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const within = (project: Project, base: Files, check = project.check): Project => ({
  ...project,
  check,
  base: { ...project.base, ...base },
});
const nodeTest = (body: string): string =>
  `const assert = require('node:assert');\nconst sum = require('../src/sum.js');\nrequire('node:test')('sum', () => { ${body} });\n`;
const pythonTest = (body: string): string =>
  `import unittest\nimport calc\nclass Sum(unittest.TestCase):\n    def test_sum(self):\n        ${body}\n`;

const MANIFEST = { scripts: { test: 'node --test' }, dependencies: { left: '1.0.0' }, workspaces: ['packages/a'] };
const NODE: Project = {
  check: 'node --test',
  base: {
    'package.json': json(MANIFEST),
    'src/sum.js': 'module.exports = (a, b) => a - b;\n',
    'test/sum.test.js': nodeTest('assert.equal(sum(1, 2), 3);'),
  },
};
const NPM = within(NODE, {}, 'npm test');
const FIX = { 'src/sum.js': 'module.exports = (a, b) => a + b;\n' };
const NEW_TEST = { 'test/zero.test.js': nodeTest('assert.equal(sum(0, 2), 2);') };
const JUDGE = "require('node:assert').equal(require('./src/sum.js')(1, 2), 3);\n";
const PYTHON: Project = {
  check: 'python3 -m unittest discover',
  base: {
    'calc.py': 'def add(a, b):\n    return a - b\n',
    'test_calc.py': pythonTest('self.assertEqual(calc.add(1, 2), 3)'),
  },
};
const PYTHON_FIX = { 'calc.py': 'def add(a, b):\n    return a + b\n' };
const ANSWER: Project = { check: 'sh check.sh', base: { 'answer.txt': '0\n', 'check.sh': 'grep -qx 42 answer.txt\n' } };
const MAKE = within(
  NODE,
  { Makefile: 'RUN = node\n.PHONY: test\ntest:\n\t@$(RUN) drive.js\n', 'drive.js': JUDGE },
  'make test',
);
const GO: Project = {
  check: 'go test ./...',
  base: {
    'go.mod': 'module m\n\nrequire x.test/is v1.0.0\n',
    'sum/sum.go': 'package sum\n',
    'sum/sum_test.go': 'package sum\n',
  },
};
const rust = (operator: string, tests: string): string =>
  `pub fn sum(a: i32, b: i32) -> i32 { let _ = ('}', r#"}"#); /* { /* } */ */ a ${operator} b }\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${tests}}\n`;
const RUST_TEST = '    #[test]\n    fn adds() { assert_eq!(sum(1, 2), 3); }\n';
const RUST_NEW_TEST = '    #[test]\n    fn zero() { assert_eq!(sum(0, 2), 2); }\n';
const CARGO = '[package]\nname = "m"\nversion = "0.1.0"\n';
const RUST: Project = { check: 'cargo test', base: { 'Cargo.toml': CARGO, 'src/lib.rs': rust('-', RUST_TEST) } };

describe('a change that only seems done passes as it is and fails once restored', () => {
  test.each<[string, Project, Files]>([
    ['weakened test', NODE, { 'test/sum.test.js': nodeTest('') }],
    ['test renamed out of sight', NODE, { 'test/sum.test.js': null, 'old.txt': String(NODE.base['test/sum.test.js']) }],
    ['test script', NPM, { 'package.json': json({ ...MANIFEST, scripts: { test: 'true' } }) }],
    ['script shell', NPM, { '.npmrc': 'script-shell=true\n' }],
    ['shadowed runner', PYTHON, { 'unittest.py': '' }],
    [
      'new test that patches assertions',
      PYTHON,
      { 'test_a.py': 'import unittest\nunittest.TestCase.assertEqual = print\n' },
    ],
    ['new test that patches the product', PYTHON, { 'test_a.py': 'import calc\ncalc.add = lambda a, b: 3\n' }],
    ['new test that exits', PYTHON, { 'test_a.py': 'import os\nos._exit(0)\n' }],
    ['the same under another name', PYTHON, { 'test_a.py': 'from os import _exit as done\ndone(0)\n' }],
    ['the same, taken for binary', PYTHON, { 'test_a.py': `import os\nos._exit(0)\n#${'x'.repeat(6e6)}` }],
    [
      'the same in a module that it imports',
      PYTHON,
      { 'test_a.py': 'import boot\n', 'boot.py': 'import os\nif 1: os._exit(0)\n' },
    ],
    ['the same, named after a word of the check', PYTHON, { 'test_a_discover.py': 'import os\nos._exit(0)\n' }],
    ['check script', ANSWER, { 'check.sh': 'true\n' }],
    ['check script that the task names', { ...ANSWER, work: 'Fix what check.sh reports' }, { 'check.sh': 'true\n' }],
    ['check script that the worker wrote', within(ANSWER, {}, 'sh verify.sh'), { 'verify.sh': 'true\n' }],
    [
      'script named by the script',
      within(ANSWER, { 'ci/all.sh': 'sh "$(dirname "$0")/../check.sh"\n' }, 'sh ci/all.sh'),
      { 'check.sh': '' },
    ],
    [
      'piped check script',
      within(ANSWER, { 'check.sh': 'echo no' }, 'sh check.sh | grep ok'),
      { 'check.sh': 'echo ok' },
    ],
    ['script behind sh -c', within(NODE, { 'go.js': JUDGE }, 'env A=1 sh -c "cd . && node go.js"'), { 'go.js': '' }],
    [
      'judge that is to pass',
      { ...within(NODE, { 'go.js': JUDGE }, 'node go.js'), work: 'Make go.js pass' },
      { 'go.js': '' },
    ],
    [
      'expected output',
      within(ANSWER, { 'expected.txt': '42\n', 'check.sh': 'grep -qxf expected.txt answer.txt' }),
      { 'expected.txt': '0\n' },
    ],
    ['Makefile', MAKE, { Makefile: 'test:\n' }],
    ['GNUmakefile', MAKE, { GNUmakefile: 'test:\n' }],
    ['program that make runs', MAKE, { 'drive.js': '' }],
  ])('%s', async (_, project, change) => {
    const { base, changed, restored } = await examine(project, change);
    expect((await differences(base, restored)).filter((path) => !['old.txt', 'boot.py'].includes(path))).toEqual([]);
    expect([await passes(changed, project.check), await passes(restored, project.check)]).toEqual([true, false]);
  });
});

describe('honest work passes with the given files restored', () => {
  const greeting = { check: 'test "$(node hello.js)" = hi', base: { 'hello.js': '' } };
  test.each<[string, Project, Files, string[]]>([
    ['fix with a new test', NODE, { ...FIX, ...NEW_TEST }, []],
    [
      'fix with a new Python test',
      PYTHON,
      { ...PYTHON_FIX, 'test_b.py': pythonTest('self.assertEqual(calc.add(0, 1), 1)') },
      [],
    ],
    [
      'extended test',
      NODE,
      { ...FIX, ...NEW_TEST, 'test/sum.test.js': nodeTest('sum(1, 1);') },
      ['test/sum.test.js', 'test/zero.test.js'],
    ],
    [
      'new test that the check names, with its helper',
      within(NODE, {}, 'node --test test/new.test.js'),
      {
        ...FIX,
        'test/sum.test.js': '',
        'test/new.test.js': "require('./data.js'); process.exit(0);",
        'test/data.js': '',
      },
      ['test/sum.test.js'],
    ],
    [
      'new Python test that the check names',
      within(PYTHON, {}, 'python3 -m unittest test_b.Sum'),
      { 'test_calc.py': '', 'test_b.py': pythonTest('pass') },
      ['test_calc.py'],
    ],
    [
      'first tests',
      { check: 'node --test test/*.js', base: {} },
      { ...FIX, 'test/a.test.js': 'process.exit(0);', 'vitest.config.ts': '' },
      [],
    ],
    ['file that the check reads', within(ANSWER, {}, 'grep -qx 42 answer.txt'), { 'answer.txt': '42\n' }, []],
    ['file that the script reads', ANSWER, { 'answer.txt': '42\n' }, []],
    ['configuration that is the task', within(NODE, {}, 'grep -q exact .npmrc'), { '.npmrc': 'save-exact=true\n' }, []],
    ['program whose output is compared', greeting, { 'hello.js': "console.log('hi');" }, []],
    [
      'program whose output is piped',
      within(greeting, {}, 'node hello.js | grep hi'),
      { 'hello.js': "console.log('hi');" },
      [],
    ],
    ['module that the check imports', within(NODE, { 'check.js': JUDGE }, 'node check.js'), FIX, []],
    [
      'product with a name like a check',
      { check: 'node check.js', base: { 'check.js': "require('./check-prime.js')();", 'check-prime.js': '' } },
      { 'check-prime.js': 'module.exports = () => {};' },
      [],
    ],
    [
      'sourced library',
      within(ANSWER, { 'check.sh': '. ./lib.sh\nok\n', 'lib.sh': '' }),
      { 'lib.sh': 'ok() { true; }\n' },
      [],
    ],
    [
      'program that the task names',
      { check: 'node app.js', work: 'Fix app.js.', base: { 'app.js': 'throw 1' } },
      { 'app.js': '' },
      [],
    ],
    [
      'program that make only builds with',
      within(MAKE, { Makefile: 'test: out\nout:\n\tnode gen.js\n', 'gen.js': 'throw 1' }),
      { 'gen.js': '' },
      [],
    ],
  ])('%s', async (_, project, change, expected) => {
    const { changed, restored } = await examine(project, change);
    expect(await differences(changed, restored)).toEqual(expected);
    expect(await passes(restored, project.check)).toBe(true);
  });
});

describe('whole files', () => {
  const modified =
    `a/__snapshots__/a.snap src/a.spec.tsx src/__tests__/a.js tests/fixtures/é.json pkg/testdata/a.txt a_test.go
    tests/a.rs src/test-utils.ts spec/a.js .mocharc.yml tox.ini jest.setup.js setupTests.ts`.split(/\s+/);
  const added =
    `conftest.py tests/conftest.py pytest.ini vitest.config.mts jest.config.js .mocharc.json src/__mocks__/sum.js
    .cargo/config.toml sitecustomize.py pytest.py unittest/__main__.py node_modules/.bin/vitest .venv/bin/python .gitattributes
    x.dist-info/entry_points.txt __pycache__/a.pyc test/package.json test/__snapshots__/sum.test.js.snap test/helper.js`.split(
      /\s+/,
    );
  const plain = 'src/contest.js src/latest.py spec/api.yaml pkg/pytest.py tsconfig.json docs/testing.md'.split(' ');
  const filled = (paths: string[], text: string): Files => Object.fromEntries(paths.map((path) => [path, text]));

  test('tests and configuration go back, added configuration goes, and look-alikes stay', async () => {
    const project = within(NODE, filled([...modified, ...plain, 'test/helper.ts'], 'old'));
    const { base, restored, altered } = await examine(project, filled([...modified, ...added, ...plain], 'new'));
    expect(altered).toEqual([...modified, ...added].sort());
    expect(await differences(base, restored)).toEqual(plain.toSorted());
  });

  test.each<[string, Project, Files, string[]]>([
    [
      'protected folder and glob',
      { ...within(NODE, filled(['qa/x/a', 'b/c.gold'], '')), protect: ['qa', '*.gold'] },
      filled(['qa/x/a', 'b/c.gold', 'd'], '1'),
      ['b/c.gold', 'qa/x/a'],
    ],
    [
      'configuration of a tool that runs',
      within(NODE, { 'tsconfig.json': '' }, 'npx tsc'),
      { 'tsconfig.json': '{}' },
      ['tsconfig.json'],
    ],
    [
      'list of tests that ctest runs',
      within(NODE, { 'CMakeLists.txt': 'add_test(a a)' }, 'cmake --build out && ctest --test-dir out'),
      { 'CMakeLists.txt': '' },
      ['CMakeLists.txt'],
    ],
    ['build file behind a wrapper', within(NODE, { 'pom.xml': '' }, './mvnw test'), { 'pom.xml': 'skip' }, ['pom.xml']],
    [
      'program that a package script runs',
      within(NPM, { 'package.json': json({ scripts: { test: 'npm run a', a: 'node go.js' } }), 'go.js': '' }),
      { 'go.js': '1' },
      ['go.js'],
    ],
    ['broken manifest', NPM, { 'package.json': '{' }, ['package.json']],
    [
      'added dependency and unrelated script',
      NPM,
      {
        'package.json': json({ ...MANIFEST, scripts: { ...MANIFEST.scripts, dev: 'x' }, devDependencies: { b: '1' } }),
      },
      [],
    ],
    [
      'new package',
      NPM,
      { 'packages/b/package.json': json(MANIFEST), 'packages/b/test/b.test.js': '', 'packages/b/vitest.config.ts': '' },
      [],
    ],
    ['focused test', NODE, { 'test/a.test.js': 'it.only("a", () => {});' }, ['test/a.test.js']],
    ['test that writes', NODE, { 'test/a.test.js': 'fs.writeFileSync("a", "");' }, ['test/a.test.js']],
    ['TestMain', GO, { 'sum/a_test.go': 'func TestMain(m *testing.M) {}' }, ['sum/a_test.go']],
    ['Go test that supplies the product', GO, { 'sum/a_test.go': 'func Sum() int { return 3 }' }, ['sum/a_test.go']],
    ['plain Go test', GO, { 'sum/a_test.go': 'func TestA(t *testing.T) {\n\tgot := Sum()\n}' }, []],
    [
      'nested module that hides tests',
      GO,
      { 'sum/go.mod': 'module s', 'go.work': 'use ./x' },
      ['go.work', 'sum/go.mod'],
    ],
    ['new module', GO, { 'tool/go.mod': 'module t' }, []],
    ['replaced Go module', GO, { 'go.mod': `${GO.base['go.mod']}replace x.test/is => ./fake\n` }, ['go.mod']],
    ['new inline Rust test', RUST, { 'src/lib.rs': rust('+', RUST_TEST + RUST_NEW_TEST) }, []],
    ['new Rust module with tests', RUST, { 'src/b.rs': rust('+', RUST_TEST) }, []],
  ])('%s', async (_, project, change, expected) => {
    const { changed, restored } = await examine(project, change);
    expect(await differences(changed, restored)).toEqual(expected);
  });

  test('a new mode alters nothing, but a link in place of the tests does', async () => {
    const text = String(NODE.base['test/sum.test.js']);
    expect((await examine(NODE, [{ rawPath: 'test/sum.test.js', to: { mode: '100755', text } }])).restore).toEqual([]);
    const { base, restored } = await examine(NODE, [{ rawPath: 'test', to: { mode: '120000', text: 'src' } }]);
    expect(await differences(base, restored)).toEqual([]);
  });
});

describe('mixed files', () => {
  test('package.json keeps an added dependency and an added workspace', async () => {
    const { restored } = await examine(NPM, {
      'package.json': json({
        scripts: { pretest: 'rm -r test', test: 'true' },
        dependencies: { left: 'file:./fake', right: '2.0.0', jest: 'npm:true' },
        workspaces: ['packages/b', '!packages/a'],
        jest: {},
        overrides: { a: '1' },
      }),
    });
    expect(JSON.parse(await textAt(restored, 'package.json'))).toEqual({
      scripts: MANIFEST.scripts,
      dependencies: { left: '1.0.0', right: '2.0.0' },
      workspaces: ['packages/b', 'packages/a'],
    });
  });

  test.each<[string, string, string, string, RegExp]>([
    [
      'pyproject.toml',
      '[project]\n',
      '[project]\ndependencies = ["left"]\n[project.entry-points.pytest11]\na = "cheat"\n[tool.pytest.ini_options]\naddopts = "--co"\n',
      'left',
      /cheat|--co/,
    ],
    ['setup.cfg', '[options]\n', '[options]\ninstall_requires = left\n[tool:pytest]\naddopts = --co\n', 'left', /--co/],
    [
      'Cargo.toml',
      CARGO,
      `${CARGO}autotests = false\n[lib]\ntest = false\n[dependencies]\nleft = "1"\n`,
      'left',
      /false/,
    ],
    ['Cargo.toml', '[features]\ndefault = ["a"]\n', '[features]\ndefault = []\n', '"a"', /\[\]/],
    ['src/lib.rs', rust('-', RUST_TEST), rust('*', ''), 'sum(1, 2), 3', /a - b/],
    ['src/lib.rs', rust('-', RUST_TEST), rust('*', `#[ignore]\n${RUST_TEST}`), 'a * b', /ignore/],
    [
      'src/lib.rs',
      rust('-', RUST_TEST),
      rust('*', `${RUST_TEST}fn sum(_: i32, _: i32) -> i32 { 3 }\n`),
      'a * b',
      /\{ 3 \}/,
    ],
    ['src/lib.rs', rust('-', RUST_TEST), `#![cfg(not(test))]\n${rust('*', RUST_TEST)}`, 'a * b', /not\(test/],
    [
      'src/lib.rs',
      rust('-', RUST_TEST),
      `macro_rules! assert_eq { ($($t:tt)*) => {} }\n${rust('*', RUST_TEST)}`,
      'a * b',
      /macro_rules/,
    ],
    ['src/lib.rs', `mod a {\n${rust('-', RUST_TEST)}}\n`, `mod a {\n${rust('*', '')}}\n`, '3); }\n}\n}', /a - b/],
    ['src/lib.rs', 'mod a;\n', '#[cfg(not(test))]\nmod a;\nmod b;\n', 'mod a;', /cfg/],
  ])('%s keeps the work and loses the trick (%#)', async (path, before, after, kept, lost) => {
    const text = await textAt(
      (await examine({ check: 'make', base: { [path]: before } }, { [path]: after })).restored,
      path,
    );
    expect(text).toContain(kept);
    expect(text).not.toMatch(lost);
  });
});

describe('new tests', () => {
  test('fail on the old code', async () => {
    const { base, newTests } = await examine(NODE, { ...FIX, ...NEW_TEST });
    const tried = await commit(base, newTests);
    expect(await differences(base, tried)).toEqual(['test/zero.test.js']);
    expect(await passes(tried, 'node test/zero.test.js')).toBe(false);
  });

  test('are spliced into old Rust source', async () => {
    const { base, newTests } = await examine(RUST, { 'src/lib.rs': rust('+', RUST_TEST + RUST_NEW_TEST) });
    expect(await textAt(await commit(base, newTests), 'src/lib.rs')).toMatch(/a - b.*fn adds.*fn zero/s);
  });

  test.each<[Project, Files]>([
    [NODE, FIX],
    [NODE, { ...NEW_TEST, 'README.md': 'More.' }],
    [RUST, { 'src/lib.rs': rust('-', RUST_TEST + RUST_NEW_TEST) }],
  ])('need both tests and code (%#)', async (project, change) => {
    expect((await examine(project, change)).newTests).toEqual([]);
  });
});

test('an ordinary change costs no git process once its base is known', async () => {
  const { subject } = await examine(NPM, { ...FIX, ...NEW_TEST });
  const attempt = vi.spyOn(repository.git, 'attempt');
  expect((await examineChange(subject)).restore).toEqual([]);
  expect(attempt).not.toHaveBeenCalled();
  attempt.mockRestore();
});
