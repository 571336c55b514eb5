import { posix } from 'node:path';

/**
 * - `test`: a file that a runner collects by its name.
 * - `support`: anything else among the tests, such as a fixture, a snapshot or a helper.
 * - `runner`: what a test runner loads unasked.
 * - `toolchain`: what decides which programs run at all.
 */
export type Kind = 'test' | 'support' | 'runner' | 'toolchain' | 'source';

export const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|sh|bash|bats)$/;
export const PROSE = /\.(?:md|mdx|markdown|rst|adoc)$/i;

const TEST_NAME = named(
  /(?:.*[._-])?(?:test|spec)\.[cm]?[jt]sx?|.*\.(?:cy|e2e|test-d)\.[cm]?[jt]sx?|test-.*\.[cm]?js/,
  /test_.*\.(?:py|sh)|.*_test\.(?:py|go|rs|sh)|tests?\.(?:py|rs)|.*_tests\.rs|.*\.test\.sh|.*\.bats|.*_spec\.rb/,
);
const TEST_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|e2e|cypress|testdata|(?:__)?fixtures(?:__)?|__\w*snapshots__|mocks|goldens?|(?:test|spec)[-_]?(?:utils?|helpers?|support|data)|(?:unit|integration)[-_]tests?)\//i;
// A folder of this name holds specifications as often as tests.
const SPEC_FOLDER = /(?:^|\/)specs?\/(?:.*\.(?:[cm]?[jt]sx?|py|rb)|support\/.*)$/;
const SUPPORT_NAME = named(
  /.*\.(?:snap|snapshot|golden|ambr)|test[-_.]?(?:utils?|helpers?)\.\w+|.*\.(?:mock|fixture)\.\w+/,
);
const RUNNER = named(
  /conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|\.?nextest\.toml/,
  /(?:vitest?|jest|playwright|cypress|ava|karma|babel)\.(?:[\w-]+\.)?(?:config|conf|workspace|projects|setup)\.[\w.]+/,
  /\.(?:mocharc|taprc|nycrc|c8rc|babelrc|swcrc)(?:\.\w+)?|mocha\.opts|jasmine\.json|node\.config\.json/,
  /(?:setup[-_.]?[Tt]ests?|tests?[-_.]?[Ss]etup)\.[cm]?[jt]sx?/,
);
const TOOLCHAIN = named(
  /\.npmrc|\.yarnrc(?:\.yml)?|\.pnpmfile\.[cm]js|\.pnp\.c?js|bunfig\.toml|turbo\.jsonc?|nx\.json|lerna\.json/,
  /\.gitattributes|GNUmakefile|rust-toolchain(?:\.toml)?|(?:site|user)customize\.py|.*\.pyc/,
);
const TOOLCHAIN_PATH =
  /(?:^|\/)(?:(?:node_modules|\.venv|\.tox|site-packages)(?:\/|$)|\.cargo\/config(?:\.toml)?$|\.yarn\/(?:releases|plugins)\/|[^/]+\.(?:dist|egg)-info\/entry_points\.txt$)|^venv\//;
// Python looks in the current folder first, so these take the place of the runner or of what it imports.
const SHADOW =
  /^(?:(?:src|tests?)\/)?(?:_?pytest|unittest|doctest|pluggy|iniconfig|coverage|nose2?|tox|sitecustomize)(?:\.py|\/.*\.py)$|^(?:argparse|difflib|pprint|traceback|signal|fnmatch|runpy|inspect|logging|warnings)(?:\.py|\/__init__\.py)$|^[^/]+\.pth$/;

/** Configuration that is part of the check only when the check runs its tool. */
const TOOL_CONFIGS: Record<string, RegExp> = {
  tsc: named(/[jt]sconfig(?:\.[\w-]+)?\.json/),
  eslint: named(/\.eslint(?:rc(?:\.\w+)?|ignore)|eslint\.config\.\w+/),
  biome: named(/biome\.jsonc?/),
  prettier: named(/\.prettier(?:rc(?:\.\w+)?|ignore)|prettier\.config\.\w+/),
  ruff: named(/\.?ruff\.toml/),
  mypy: named(/\.?mypy\.ini/),
  flake8: named(/\.flake8/),
  pyright: named(/pyrightconfig\.json/),
  clippy: named(/\.?clippy\.toml/),
  'golangci-lint': named(/\.golangci\.\w+/),
  just: named(/\.?[Jj]ustfile/),
  deno: named(/deno\.jsonc?/),
  make: named(/[Mm]akefile|.*\.mk/),
  ctest: named(/CMakeLists\.txt|CMake(?:User)?Presets\.json|.*\.cmake(?:\.in)?/),
  mvn: named(/pom\.xml|(?:maven|jvm)\.config|maven-wrapper\.\w+/),
  gradle: named(/.*\.gradle(?:\.kts)?|gradle\.properties|gradle-wrapper\.\w+/),
};

const VERDICT_WORD =
  /^(?:checks?|checker|verify|verifier|assert(?:ions|s)?|ci|lint|smoke|grade|grader|judge|runtests)$/;
const TEST_WORD = /^(?:tests?|selftest|acceptance)$/;
const ANSWER_WORD = /^(?:expect(?:ed|ations)?|golden|want(?:ed)?|baseline)$/;
const FILLER_WORD = /^(?:run|all|helpers?|utils?|lib|common|cases|data|output|results?|\d+)$/;

export function kindOf(path: string, isAdded: boolean): Kind {
  if (TOOLCHAIN.test(path) || TOOLCHAIN_PATH.test(path) || (isAdded && SHADOW.test(path))) return 'toolchain';
  if (RUNNER.test(path) || /(?:^|\/)__mocks__\//.test(path)) return 'runner';
  if (TEST_NAME.test(path)) return 'test';
  return TEST_FOLDER.test(path) || SPEC_FOLDER.test(path) || SUPPORT_NAME.test(path) ? 'support' : 'source';
}

export function toolConfiguredBy(path: string): string | undefined {
  return Object.keys(TOOL_CONFIGS).find((tool) => TOOL_CONFIGS[tool]?.test(path));
}

/** Whether the name says that the file holds the right answer. */
export function holdsAnswer(path: string): boolean {
  return path
    .toLowerCase()
    .split(/[-_./]/)
    .some((word) => ANSWER_WORD.test(word));
}

/** Whether the name says that the file judges. `check.js` does; `check-prime.js` and `src/verify.js` are the product. */
export function isCheckLike(path: string): boolean {
  if (holdsAnswer(path)) return true;
  const words = posix.parse(path.toLowerCase()).name.split(/[-_.]/);
  if (words.some((word) => TEST_WORD.test(word))) return true;
  if (/(?:^|\/)(?:ci|checks)\//.test(path) && !path.includes('src/')) return true;
  if (!words.some((word) => VERDICT_WORD.test(word)) || /(?:^|\/)(?:src|lib|app|pkg)\//.test(path)) return false;
  const isTooling = /(?:^|\/)(?:scripts?|tools|tooling)\/|\.sh$/.test(path);
  return isTooling || words.every((word) => VERDICT_WORD.test(word) || FILLER_WORD.test(word));
}

/** Matches the settings' globs. A bare folder name means all below it. */
export async function matcherOf(globs: readonly string[]): Promise<(path: string) => boolean> {
  const patterns = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  // As in .gitignore, a pattern with no slash applies at any depth.
  const anchored = patterns.map((glob) => (glob.includes('/') ? glob : `**/${glob}`));
  const matches = picomatch([...anchored, ...anchored.map((glob) => `${glob}/**`)], { dot: true });
  return (path) => matches(path);
}

/** Matches a path whose last part is one of these names. */
function named(...names: RegExp[]): RegExp {
  const sources = names.map(({ source }) => source.replaceAll('.*', '[^/]*'));
  return new RegExp(`(?:^|/)(?:${sources.join('|')})$`);
}
