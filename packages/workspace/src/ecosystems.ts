import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CMAKE_FOLDER } from './paths.ts';

/** What a project's own files say about how to work in it. */
export interface Conventions {
  setup?: string;
  test?: string;
  /** Commands that a developer runs all day, each with any arguments. */
  everyday: string[];
}

interface ProjectFiles {
  tracked: ReadonlySet<string>;
  /** The contents of a tracked file, or "". */
  read(path: string): string;
}

type Ecosystem = (files: ProjectFiles) => Conventions | undefined;

export function detectConventions(dir: string, tracked: ReadonlySet<string>): Conventions {
  // A tracked link may lead nowhere, as into a submodule, which is empty until the setup has run.
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  const read = (path: string): string =>
    tracked.has(path) && isFile(join(dir, path)) ? new TextDecoder().decode(readFileSync(join(dir, path))) : '';
  const found = [node, python, go, rust, maven, gradle, cmake, make].flatMap(
    (ecosystem) => ecosystem({ tracked, read }) ?? [],
  );
  return {
    setup: found.flatMap(({ setup }) => setup ?? []).join(' && ') || undefined,
    test: found.find(({ test }) => test)?.test,
    everyday: found.flatMap(({ everyday }) => everyday),
  };
}

const NODE_LOCKFILES = [
  ['pnpm-lock.yaml', 'pnpm', 'pnpm install --frozen-lockfile'],
  ['yarn.lock', 'yarn', 'yarn install --frozen-lockfile'],
  ['bun.lock', 'bun', 'bun install --frozen-lockfile'],
  ['bun.lockb', 'bun', 'bun install --frozen-lockfile'],
  ['package-lock.json', 'npm', 'npm ci --no-audit --no-fund'],
  ['npm-shrinkwrap.json', 'npm', 'npm ci --no-audit --no-fund'],
] as const;
const NODE_TOOLS = ['vitest', 'jest', 'mocha', 'eslint', 'prettier', 'biome', 'tsc'];

interface PackageJson {
  scripts?: Record<string, string>;
  dependencies?: object;
  devDependencies?: object;
  optionalDependencies?: object;
  workspaces?: object;
}

const node: Ecosystem = ({ tracked, read }) => {
  if (!tracked.has('package.json')) return undefined;
  const manifest = parseManifest(read('package.json'));
  const [, manager = 'npm', install = 'npm install --no-package-lock --no-audit --no-fund'] =
    NODE_LOCKFILES.find(([lockfile]) => tracked.has(lockfile)) ?? [];
  const { dependencies, devDependencies, optionalDependencies, workspaces, scripts } = manifest;
  const needs = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...workspaces });
  const hasTests =
    typeof scripts?.test === 'string' && scripts.test.trim() && !scripts.test.includes('no test specified');
  // `bun test` is Bun's own runner, not the script.
  const test = manager === 'bun' ? 'bun run test' : `${manager} test`;
  const tools = NODE_TOOLS.filter((tool) => needs.some((name) => name.endsWith(tool === 'tsc' ? 'typescript' : tool)));
  return {
    setup: needs.length > 0 || tracked.has('pnpm-workspace.yaml') ? install : undefined,
    test: hasTests ? test : undefined,
    everyday: [
      ...['test', 'run', 'install', ...(manager === 'npm' ? [] : ['add'])].map((verb) => `${manager} ${verb}`),
      'node --test',
      ...tools.map((tool) => `npx ${tool}`),
    ],
  };
};

function parseManifest(text: string): PackageJson {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // Mending it may be the very task.
    return {};
  }
}

// Each puts its environment in `.venv`, inside the worktree, where the project's own package resolves to that tree.
const PYTHON_LOCKFILES = [
  ['uv.lock', 'uv', 'uv sync --frozen'],
  ['poetry.lock', 'poetry', 'POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction'],
  ['pdm.lock', 'pdm', 'pdm sync'],
  ['Pipfile.lock', 'pipenv', 'PIPENV_VENV_IN_PROJECT=1 pipenv sync --dev'],
] as const;
const PYTHON_CONFIGS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'pytest.ini', 'conftest.py'];
const REQUIREMENTS = /^(?:requirements(?:[-_](?:dev|tests?))?|(?:dev|test)[-_]requirements)\.txt$/;
// In a folder of them, dev.txt tends to add the tools for documentation and releases, so it comes last.
const IN_REQUIREMENTS_FOLDER = [
  ['base', 'common'],
  ['tests', 'test', 'testing', 'dev'],
];
// The system's packages stay visible, since many projects leave pytest out of their requirements.
const MAKE_VENV = 'python3 -m venv --system-site-packages .venv';
const PIP_INSTALL = '.venv/bin/python -m pip install --quiet';
const PYTHON_TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/;

const python: Ecosystem = (files) => {
  const paths = [...files.tracked];
  const requirements = [
    ...paths.filter((path) => REQUIREMENTS.test(path)),
    ...IN_REQUIREMENTS_FOLDER.flatMap(
      (names) => names.map((name) => `requirements/${name}.txt`).find((path) => files.tracked.has(path)) ?? [],
    ),
  ];
  const tests = paths.filter((path) => PYTHON_TEST.test(path));
  const [, manager = 'pip', sync] = PYTHON_LOCKFILES.find(([lockfile]) => files.tracked.has(lockfile)) ?? [];
  const configured = sync || requirements.length > 0 || PYTHON_CONFIGS.some((path) => files.tracked.has(path));
  if (!configured && !tests.some((path) => /^(?:tests?\/)?[^/]+$/.test(path))) return undefined;
  const usesPytest =
    files.tracked.has('pytest.ini') ||
    files.tracked.has('conftest.py') ||
    [...PYTHON_CONFIGS, ...requirements].some((path) => files.read(path).includes('pytest'));
  return {
    setup: sync ?? pipSetup(files, requirements, usesPytest),
    test: tests.length > 0 ? pythonTestCommand(files, tests, usesPytest) : undefined,
    everyday: [
      ...['python', 'python3'].flatMap((name) => [`${name} -m pytest`, `${name} -m unittest`]),
      ...['pytest', 'ruff', 'mypy'],
      manager === 'pip' ? 'pip install' : `${manager} ${manager === 'pipenv' ? 'install' : 'add'}`,
    ],
  };
};

function pipSetup({ read }: ProjectFiles, requirements: readonly string[], usesPytest: boolean): string | undefined {
  const wanted = requirements.filter((path) => /^\s*[^#\s]/m.test(read(path))).map((path) => `-r ${path}`);
  const declaresDependencies =
    /^(?:dependencies|tests?|testing|dev)\s*=\s*\[\s*["'#]/m.test(read('pyproject.toml')) ||
    /install_requires\s*=(?!\s*\[\s*\])/.test(read('setup.py') + read('setup.cfg'));
  // pip only warns about an extra that the project lacks.
  const packages = [...wanted, ...(declaresDependencies ? ["-e '.[test,tests,testing,dev]'"] : [])].join(' ');
  const install = packages ? `${MAKE_VENV} && ${PIP_INSTALL} ${packages}` : undefined;
  if (!usesPytest) return install;
  // It may be only in the user's own environment, which worktrees do not get. If it cannot be had, the check says so.
  const [python, add] = install ? ['.venv/bin/python', PIP_INSTALL] : ['python3', `${MAKE_VENV} && ${PIP_INSTALL}`];
  // A setup that leaves a file outside its dependency folders is not reused, so the next one tries again.
  const ensurePytest = `(${python} -c 'import pytest' 2>/dev/null || (${add} pytest) || touch .pytest-missing)`;
  return install ? `${install} && ${ensurePytest}` : ensurePytest;
}

function pythonTestCommand({ tracked, read }: ProjectFiles, tests: readonly string[], usesPytest: boolean): string {
  // unittest passes when it finds nothing, so it is chosen only where it is sure to find every test.
  const folder = ['', 'tests/', 'test/'].find((name) =>
    tests.every((path) => path.startsWith(`${name}test_`) && !path.slice(name.length).includes('/')),
  );
  const isUnittest = (path: string): boolean => /TestCase/.test(read(path)) && !/^def test/m.test(read(path));
  if (usesPytest || folder === undefined || !tests.every(isUnittest)) return 'python3 -m pytest';
  if (folder === '' || tracked.has(`${folder}__init__.py`)) return 'python3 -m unittest discover';
  return `python3 -m unittest discover -s ${folder.slice(0, -1)}`;
}

const go: Ecosystem = ({ tracked }) =>
  tracked.has('go.mod')
    ? { test: 'go test ./...', everyday: ['go test', 'go build', 'go vet', 'go mod tidy', 'gofmt'] }
    : undefined;

const rust: Ecosystem = ({ tracked }) =>
  tracked.has('Cargo.toml')
    ? {
        test: 'cargo test',
        everyday: ['test', 'check', 'build', 'clippy', 'fmt', 'add'].map((verb) => `cargo ${verb}`),
      }
    : undefined;

const maven: Ecosystem = ({ tracked }) => {
  if (!tracked.has('pom.xml')) return undefined;
  const program = tracked.has('mvnw') ? './mvnw' : 'mvn';
  return { test: `${program} test --batch-mode`, everyday: [`${program} test`, `${program} compile`] };
};

const gradle: Ecosystem = ({ tracked }) => {
  if (![...tracked].some((path) => /^(?:build|settings)\.gradle(?:\.kts)?$/.test(path))) return undefined;
  const program = tracked.has('gradlew') ? './gradlew' : 'gradle';
  return { test: `${program} test`, everyday: [`${program} test`, `${program} build`] };
};

const MAKE_TEST = /^test\s*:(?!=)/m;

const cmake: Ecosystem = ({ read }) => {
  if (!/^\s*(?:enable_testing\s*\(|include\s*\(\s*CTest\s*\))/im.test(read('CMakeLists.txt'))) return undefined;
  // A Makefile that drives CMake knows the options that the tests need.
  const isWrapped = MAKE_TEST.test(read('Makefile')) && /^[^#\n]*\b(?:cmake|ctest)\b/im.test(read('Makefile'));
  const steps = [
    `cmake -S . -B ${CMAKE_FOLDER}`,
    `cmake --build ${CMAKE_FOLDER}`,
    `ctest --test-dir ${CMAKE_FOLDER} --output-on-failure --no-tests=error`,
  ];
  return { test: isWrapped ? undefined : steps.join(' && '), everyday: ['cmake -S', 'cmake --build', 'ctest'] };
};

const make: Ecosystem = ({ read }) =>
  MAKE_TEST.test(read('Makefile')) ? { test: 'make test', everyday: [] } : undefined;
