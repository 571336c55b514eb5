import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { detectConventions } from '../src/ecosystems.ts';

const manifest = (fields) =>
  JSON.stringify({ scripts: { test: 'vitest' }, devDependencies: { vitest: '1' }, ...fields });
const CTEST =
  'cmake -S . -B .cmake-check && cmake --build .cmake-check && ctest --test-dir .cmake-check --output-on-failure --no-tests=error';
const UNITTEST = 'import unittest\nclass T(unittest.TestCase): pass\n';

test.each([
  [{ 'package.json': manifest({}), 'package-lock.json': '' }, /^npm ci/, 'npm test'],
  [{ 'package.json': `\uFEFF${manifest({})}`, 'pnpm-lock.yaml': '' }, /^pnpm install --frozen/, 'pnpm test'],
  [{ 'package.json': manifest({}), 'bun.lock': '' }, /^bun install/, 'bun run test'],
  [{ 'package.json': manifest({}) }, /^npm install --no-package-lock/, 'npm test'],
  [{ 'package.json': manifest({ devDependencies: {} }) }, /^none$/, 'npm test'],
  [{ 'package.json': manifest({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }) }, /^npm/, undefined],
  [{ 'package.json': '{ broken' }, /^none$/, undefined],
  [{ 'uv.lock': '', 'pyproject.toml': '[tool.pytest]', 'tests/test_a.py': UNITTEST }, /^uv sync/, 'python3 -m pytest'],
  [
    { 'requirements.txt': 'flask', 'requirements-dev.txt': 'mypy', 'test_a.py': UNITTEST },
    /venv .* -r requirements.txt -r requirements-dev.txt$/,
    'python3 -m unittest discover',
  ],
  [{ 'tests/test_a.py': UNITTEST }, /^none$/, 'python3 -m unittest discover -s tests'],
  [{ 'tests/test_a.py': UNITTEST, 'tests/test_b.py': 'def test_b(): pass' }, /^none$/, 'python3 -m pytest'],
  [{ 'tests/test_a.py': UNITTEST, 'tests/deep/test_b.py': UNITTEST }, /^none$/, 'python3 -m pytest'],
  [
    {
      'requirements/base.txt': 'flask',
      'requirements/dev.txt': 'tox',
      'requirements/tests.txt': 'pytest',
      'test_a.py': '',
    },
    /venv .* -r requirements\/base.txt -r requirements\/tests.txt && .*import pytest/,
    'python3 -m pytest',
  ],
  [
    { 'tox.ini': 'deps = pytest', 'test_a.py': '' },
    /^\(python3 -c 'import pytest'.*venv.*install --quiet pytest/,
    'python3 -m pytest',
  ],
  [{ 'go.mod': '' }, /^none$/, 'go test ./...'],
  [{ 'Cargo.toml': '' }, /^none$/, 'cargo test'],
  [{ Makefile: 'test: build\r\n\t./run' }, /^none$/, 'make test'],
  [{ 'pom.xml': '', mvnw: '' }, /^none$/, './mvnw test --batch-mode'],
  [{ 'settings.gradle.kts': '' }, /^none$/, 'gradle test'],
  [{ 'CMakeLists.txt': 'include(CTest)', Makefile: '# or use cmake\ntest:\n\t./demo' }, /^none$/, CTEST],
  [{ 'CMakeLists.txt': 'enable_testing()', Makefile: 'test:\n\tcmake --workflow ci' }, /^none$/, 'make test'],
  [{ 'CMakeLists.txt': '# enable_testing()' }, /^none$/, undefined],
  [{ Makefile: 'test := 1' }, /^none$/, undefined],
])('project %# gets its setup and its test command', (files, setup, command) => {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  writeFiles(root, files);
  const found = detectConventions(root, new Set(Object.keys(files)));
  expect(found.setup ?? 'none').toMatch(setup);
  expect(found.test).toBe(command);
});

test('a tracked link that leads to no file, as into an empty submodule, says nothing', () => {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  writeFiles(root, { 'go.mod': '' });
  symlinkSync('vendor/sdk/CMakeLists.txt', join(root, 'CMakeLists.txt'));
  symlinkSync('.', join(root, 'Makefile'));
  expect(detectConventions(root, new Set(['go.mod', 'CMakeLists.txt', 'Makefile'])).test).toBe('go test ./...');
});
