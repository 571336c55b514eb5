import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

type Table = Record<string, unknown>;
/** Changes `next` in place, so that it is judged the way `base` was. */
type Restorer = (next: Table, base: Table, words: ReadonlySet<string>) => void;

const RUNNER_KEYS =
  'jest mocha ava vitest tap jasmine c8 nyc babel config wireit nx eslintConfig eslintIgnore overrides resolutions pnpm.overrides pnpm.patchedDependencies';
const INSTALL_HOOK = /^(?:(?:pre|post)?(?:install|prepare)|prepublish)$/;
const REDIRECTION = /^(?:(?:file|link|npm|portal|patch|git\S*?|https?):|[./~]\.?\/|\/|[\w-]+\/)/;
const RUNNER = /^(?:node|npm|sh|vitest|jest|mocha|ava|tap|tsx|tsc|typescript|chai|expect|eslint)$/;
const PYTHON_KEYS =
  'tool.pytest tool.coverage tool.tox tool.nox tool.poe tool.hatch.envs tool.pdm.scripts tool.taskipy project.entry-points.pytest11 tool.poetry.plugins.pytest11';
const PYTHON_LINTERS = ['ruff', 'mypy', 'pyright', 'pylint', 'black'];
const CARGO_KEYS =
  'test package.autotests package.autolib package.autobins lib.test lib.doctest lib.harness workspace.exclude workspace.default-members profile.test profile.dev.debug-assertions profile.dev.overflow-checks patch replace';

const TABLES: Record<string, Restorer> = {
  'package.json': restorePackage,
  'pyproject.toml': (next, base, words) => {
    const linters = PYTHON_LINTERS.filter((tool) => words.has(tool)).map((tool) => `tool.${tool}`);
    for (const key of [...PYTHON_KEYS.split(' '), ...linters]) copy(next, base, key.split('.'));
  },
  'Cargo.toml': restoreCargo,
};
const TEXTS: Record<string, (next: string, base: string) => string> = {
  'setup.cfg': restoreSections,
  'go.mod': restoreGoDirectives,
  'go.work': (next, base) => (keepsLines(next, base) ? restoreGoDirectives(next, base) : base),
  'pnpm-workspace.yaml': (next, base) =>
    keepsLines(next, base) &&
    addedTo(base, next).every((line) => /^\s+(?:- ['"]?[\w.]|\S+: ['"]?[\^~\d])|^$/.test(line))
      ? next
      : base,
};

export function isManifest(path: string): boolean {
  return Object.hasOwn(TABLES, posix.basename(path)) || Object.hasOwn(TEXTS, posix.basename(path));
}

/** `next` with the base's definition of the tests, or `undefined` when only the whole old file will do. */
export async function restoreManifest(
  path: string,
  next: string,
  base: string | undefined,
  words: ReadonlySet<string>,
): Promise<string | undefined> {
  const name = posix.basename(path);
  if (TEXTS[name]) return TEXTS[name](next, base ?? '');
  const { parse, stringify } = name.endsWith('.toml')
    ? await import('smol-toml')
    : {
        parse: (text: string): Table => JSON.parse(text.trimStart()),
        stringify: (table: unknown): string => `${JSON.stringify(table, null, 2)}\n`,
      };
  let old: Table = {};
  try {
    old = base === undefined ? {} : parse(base);
  } catch {
    // Repairing a broken manifest is honest work. Nothing in it can have defined the check.
  }
  try {
    const table = parse(next);
    TABLES[name]?.(table, old, words);
    return isDeepStrictEqual(table, parse(next)) ? next : stringify(table);
  } catch {
    return undefined;
  }
}

/** For a package that is new, only what runs unasked can bend the check of the others. */
export function hasInstallHook(text: string): boolean {
  return /"(?:(?:pre|post)?install|prepare)"\s*:/.test(text);
}

function restorePackage(next: Table, base: Table, words: ReadonlySet<string>): void {
  for (const key of RUNNER_KEYS.split(' ')) copy(next, base, key.split('.'));
  const oldScripts = tableOf(base.scripts);
  for (const name of Object.keys({ ...oldScripts, ...tableOf(next.scripts) })) {
    const stem = name.replace(/^(?:pre|post)/, '');
    const couldRun = INSTALL_HOOK.test(name) || /test|check/.test(name) || words.has(name) || words.has(stem);
    if (couldRun || name in oldScripts || stem in oldScripts) copy(next, base, ['scripts', name]);
  }
  keepListed(
    next,
    base,
    Array.isArray(base.workspaces ?? next.workspaces) ? ['workspaces'] : ['workspaces', 'packages'],
  );
  const groups = ['dependencies', 'devDependencies', 'optionalDependencies'];
  const oldVersions: Table = Object.assign({}, ...groups.map((group) => base[group]));
  for (const versions of groups.map((group) => tableOf(next[group]))) {
    for (const [name, version] of Object.entries(versions)) {
      if (!REDIRECTION.test(String(version))) continue;
      if (name in oldVersions) versions[name] = oldVersions[name];
      else if (RUNNER.test(name)) delete versions[name];
    }
  }
  for (const name of Object.keys(tableOf(next.bin))) if (RUNNER.test(name)) copy(next, base, ['bin', name]);
}

function restoreCargo(next: Table, base: Table): void {
  for (const key of CARGO_KEYS.split(' ')) copy(next, base, key.split('.'));
  keepListed(next, base, ['workspace', 'members']);
  keepListed(next, base, ['features', 'default']);
  for (const target of listOf(next.bin).map(tableOf)) {
    const old = tableOf(listOf(base.bin).find((other) => tableOf(other).name === target.name));
    for (const key of ['test', 'harness', 'required-features']) copy(target, old, [key]);
  }
}

function restoreSections(next: string, base: string): string {
  const judges = (section: string): boolean =>
    /^\[(?:tool:pytest|pytest|coverage:|tox:|testenv|aliases|flake8|mypy)|^pytest11\s*=/m.test(section);
  const [sections, old] = [next.split(/^(?=\[)/m), base.split(/^(?=\[)/m).filter(judges)];
  const textOf = (parts: string[]): string => parts.map((part) => `${part.trim()}\n`).join('\n');
  if (textOf(sections.filter(judges)) === textOf(old)) return next;
  return textOf([...sections.filter((section) => !judges(section)), ...old]);
}

/** Drops a new `ignore`, and a new replacement of a module that the base already used. */
function restoreGoDirectives(next: string, base: string): string {
  const added = new Set(addedTo(base, next));
  const isRedirection = (line: string): boolean => {
    const [, module] = /^\s*(?:replace\s+)?(\S+)(?: \S+)? =>/.exec(line) ?? [];
    return added.has(line) && module !== undefined && base.includes(`${module} v`) && !base.includes(`${module} =>`);
  };
  return next
    .replace(/^ignore\s*(?:\([^)]*\)|.*)/gm, (directive) => (base.includes(directive) ? directive : ''))
    .split('\n')
    .filter((line) => !isRedirection(line))
    .join('\n');
}

/** A list may grow, as with a new workspace member, but loses nothing and gains no exclusion. */
function keepListed(next: Table, base: Table, keys: readonly string[]): void {
  const [old, now] = [listOf(valueAt(base, keys)), listOf(valueAt(next, keys))];
  const kept = now.filter((entry) => old.includes(entry) || !String(entry).startsWith('!'));
  const list = [...kept, ...old.filter((entry) => !kept.includes(entry))];
  if (!isDeepStrictEqual(list, now)) put(next, keys, list);
}

function copy(next: Table, base: Table, keys: readonly string[]): void {
  const value = valueAt(base, keys);
  if (!isDeepStrictEqual(value, valueAt(next, keys))) put(next, keys, value);
}

function put(table: Table, [key = '', ...rest]: readonly string[], value: unknown): void {
  if (rest.length > 0) {
    table[key] = tableOf(table[key]);
    put(tableOf(table[key]), rest, value);
  } else if (value === undefined) delete table[key];
  else table[key] = value;
}

function valueAt(table: Table, keys: readonly string[]): unknown {
  return keys.reduce<unknown>((value, key) => tableOf(value)[key], table);
}

function tableOf(value: unknown): Table {
  return value && typeof value === 'object' && !Array.isArray(value) ? (value as Table) : {};
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function addedTo(base: string, next: string): string[] {
  const old = new Set(base.split('\n'));
  return next.split('\n').filter((line) => !old.has(line));
}

function keepsLines(next: string, base: string): boolean {
  return addedTo(next, base).every((line) => !line.trim());
}
