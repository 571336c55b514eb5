import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { BIN, expectRefusal, setUp } from './support.ts';

/** The files of an adapter package whose engine answers with its own version, and notes that it was loaded. */
function adapter(name, id, version, { source = '', contract = 1, more = '' } = {}) {
  return {
    'package.json': JSON.stringify({
      name,
      version,
      type: 'module',
      exports: { import: './main.js' },
      oclif: {},
      atris: { contract, engines: [{ id }] },
    }),
    'main.js':
      source ||
      `import { writeFileSync } from 'node:fs';
writeFileSync(process.env.OUT + '/loaded-${id}', '');
export default {
  contract: 1, id: '${id}', title: 'Test', abilities: { enforcesReadOnly: true, shell: 'none' }, ${more}
  cli: { binary: 'echo', output: 'text', invoke: () => ({ args: ['${version}'] }), createReader: () => ({}) },
};`,
  };
}

function inProject(repo, packages) {
  const dependencies = Object.fromEntries(Object.keys(packages).map((name) => [name, '*']));
  repo.commit({ 'package.json': JSON.stringify({ devDependencies: dependencies }), '.gitignore': 'node_modules\n' });
  for (const [name, files] of Object.entries(packages)) writeFiles(join(repo.dir, 'node_modules', name), files);
}

test('all eleven profiles, and gemini, come with the CLI', async () => {
  const { engines } = await setUp().json(['engine']);
  expect(engines.map(({ id }) => id).sort()).toEqual(
    'agy claude codex composer cursor devin fable fast gemini grok haiku opencode'.split(' '),
  );
  expect(engines.filter(({ error, source }) => error || source !== 'bundled')).toEqual([]);
});

test('each form of name is found in a project, and only the one that is needed is loaded', async () => {
  const { repo, json, hasNote } = setUp();
  inProject(repo, {
    'atris-engine-wren': adapter('atris-engine-wren', 'wren', '1.0.0'),
    '@birds/atris-engine-lark': adapter('@birds/atris-engine-lark', 'lark', '2.0.0'),
    'other-package': adapter('other-package', 'other', '3.0.0'),
  });
  expect((await json(['ask', 'hi', '-e', 'lark'], { cwd: join(repo.dir, 'atris') })).text).toBe('2.0.0');
  expect([hasNote('loaded-lark'), hasNote('loaded-wren')]).toEqual([true, false]);
  const { engines } = await json(['engine']);
  expect(engines.filter(({ source }) => source === 'project')).toMatchObject([
    { id: 'wren', package: 'atris-engine-wren', version: '1.0.0' },
    { id: 'lark', package: '@birds/atris-engine-lark', version: '2.0.0' },
  ]);
});

test('the nearest copy wins: project, plugins, global, bundled', async () => {
  const { repo, sandbox } = setUp();
  const name = '@atris/engine-grok';
  const global = join(sandbox.root, 'lib/node_modules');
  const [from, host] = [dirname(dirname(BIN)), join(global, '@atris/cli')];
  for (const part of ['bin', 'dist', 'package.json']) cpSync(join(from, part), join(host, part), { recursive: true });
  symlinkSync(join(from, 'node_modules'), join(host, 'node_modules'));
  const atris = (...args) =>
    execa(process.execPath, [join(host, 'bin/run.cjs'), ...args], {
      cwd: repo.dir,
      env: { ...sandbox.env, OUT: sandbox.root },
      extendEnv: false,
    });
  const inUse = async () =>
    JSON.parse((await atris('engine', '--json')).stdout).engines.find(({ id }) => id === 'grok');

  expect(await inUse()).toMatchObject({ source: 'bundled' });
  writeFiles(join(global, name), adapter(name, 'grok', '1.0.0'));
  expect(await inUse()).toMatchObject({ source: 'global', version: '1.0.0' });
  writeFiles(join(sandbox.root, 'linked'), adapter(name, 'grok', '2.0.0'));
  await atris('plugins', 'link', join(sandbox.root, 'linked'), '--no-install');
  expect(await inUse()).toMatchObject({ source: 'plugins', version: '2.0.0' });
  inProject(repo, { [name]: adapter(name, 'grok', '3.0.0') });
  expect((await atris('engine')).stdout).toMatch(/grok +installed +project +@atris\/engine-grok 3\.0\.0/);
  expect((await atris('ask', 'hi', '-e', 'grok')).stdout).toBe('3.0.0');
});

test.each([
  ['throws on load', { source: 'throw new Error("boom");' }, 'boom'],
  ['does not parse', { source: 'export default {' }, 'Unexpected end'],
  ['exports something else', { source: 'export default 7;' }, 'no engine "wren"'],
  ['never finishes loading', { source: 'await new Promise(() => {});' }, 'did not load within'],
  ['throws and leaves a timer', { source: 'setInterval(() => {}, 1000); throw new Error("boom");' }, 'boom'],
  ['has a malformed definition', { more: 'models: {},' }, 'as lists'],
  ['needs another contract', { contract: 99 }, 'contract version 99'],
])('an adapter that %s is named and skipped, and the rest work', async (_, flaw, reason) => {
  const { repo, engine, atris } = setUp();
  engine('echo fine');
  inProject(repo, { 'atris-engine-wren': adapter('atris-engine-wren', 'wren', '1.0.0', flaw) });
  const named = new RegExp(`Skipped atris-engine-wren 1.0.0.*${reason}`);
  expect(await atris(['engine'])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(named) });
  expect((await atris(['engine', 'doctor'])).stdout).toMatch(named);
  expectRefusal(await atris(['ask', 'hi', '-e', 'wren']), 3, named);
  expect((await atris(['ask', 'hi'])).stdout).toBe('fine');
});

test('a broken nearer copy gives way to the bundled one, and the run says so', async () => {
  const { repo, json } = setUp();
  inProject(repo, { '@atris/engine-grok': adapter('@atris/engine-grok', 'grok', '9.0.0', { contract: 99 }) });
  expect(await json(['ask', 'hi', '-e', 'grok'])).toMatchObject({
    engine: 'grok',
    stderr: expect.stringContaining('Skipped @atris/engine-grok 9.0.0'),
  });
});

describe('no adapter loads from files that git tracks', () => {
  const wren = adapter('atris-engine-wren', 'wren', '1.0.0');
  test.each([
    [
      'in node_modules',
      (repo) => inProject(repo, { 'atris-engine-wren': wren }) ?? repo.git('add', '-f', 'node_modules'),
    ],
    [
      'behind a link in node_modules',
      (repo) => {
        inProject(repo, { 'atris-engine-wren': {} });
        writeFiles(join(repo.dir, 'local'), wren);
        repo.git('add', 'local');
        mkdirSync(join(repo.dir, 'node_modules'));
        symlinkSync('../local', join(repo.dir, 'node_modules/atris-engine-wren'));
      },
    ],
    [
      'behind a node_modules that is a link',
      (repo) => {
        inProject(repo, { 'atris-engine-wren': {} });
        writeFiles(join(repo.dir, 'vendored/atris-engine-wren'), wren);
        symlinkSync('vendored', join(repo.dir, 'node_modules'));
        repo.git('add', '-f', 'vendored', 'node_modules');
      },
    ],
  ])('%s', async (_, arrange) => {
    const { repo, atris, hasNote } = setUp();
    arrange(repo);
    expect((await atris(['engine'])).stderr).toContain('Skipped atris-engine-wren in this project, because git tracks');
    expect([(await atris(['ask', 'hi', '-e', 'wren'])).exitCode, hasNote('loaded-wren')]).toEqual([2, false]);
  });
});

test('an expired pin blocks nothing, and a smoke test verifies it again', async () => {
  const { repo, atris, json } = setUp();
  const more = "models: [{ id: 'wren-1', verified: '2020-01-01' }], listModels: async () => ['wren-2'],";
  inProject(repo, { 'atris-engine-wren': adapter('atris-engine-wren', 'wren', '1.0.0', { more }) });
  expect(await atris(['engine', 'doctor', 'wren'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('wren-1 has expired (verified 2020-01-01)'),
  });
  expect((await json(['ask', 'hi', '-e', 'wren', '-m', 'wren-1'])).status).toBe('ok');
  await atris(['engine', 'doctor', 'wren', '--smoke']);
  expect((await json(['engine', 'doctor', 'wren'])).engines[0].pins).toMatchObject([
    { model: 'wren-1', expired: false },
  ]);
  expect((await json(['engine', 'models'])).engines).toEqual([
    { engine: 'wren', live: true, models: ['wren-2'], error: null },
  ]);
});

describe('agy', () => {
  const STAND_IN = `#!/bin/sh
case "$*" in --version) echo 1.5.4; exit;; *models*) echo 'model	Model'; exit;; esac
touch "$OUT/agy-ran"
echo '{"event":"result","result":{"status":"SUCCESS","response":"Hello."}}'
`;

  test('is never picked unless it is named, and warns before its first run', async () => {
    const { sandbox, atris, json, hasNote } = setUp();
    sandbox.program('agy', STAND_IN);
    expect((await atris(['ask', 'hi'])).exitCode).toBe(3);
    await atris(['engine', 'doctor', '--smoke']);
    expect(hasNote('agy-ran')).toBe(false);
    expect(await json(['ask', 'hi', '-e', 'Antigravity'])).toMatchObject({
      status: 'ok',
      stderr: expect.stringMatching(/account/),
    });
    expect((await atris(['ask', 'hi', '-e', 'agy'])).stderr).not.toMatch(/terms/);
  });

  test('answers to "gemini" only where the Gemini CLI is missing, and under its own name', async () => {
    const { sandbox, json } = setUp();
    sandbox.program('agy', STAND_IN);
    expect((await json(['ask', 'hi', '-e', 'gemini'])).engine).toBe('agy');
    sandbox.program('gemini', '#!/bin/sh\nexit 1\n');
    expect((await json(['ask', 'hi', '-e', 'gemini'])).engine).toBe('gemini');
  });
});

test('doctor says which adapters never met their binary', async () => {
  const { engines } = await setUp().json(['engine', 'doctor']);
  const untested = engines.filter(({ notes }) => notes.some((note) => /not (been )?run against/.test(note)));
  expect(untested.map(({ id }) => id).sort()).toEqual(['agy', 'composer', 'cursor', 'devin']);
});

test('fable does not build', async () => {
  const { sandbox, atris } = setUp();
  sandbox.program('claude', '#!/bin/sh\nexit 1\n');
  expectRefusal(await atris(['build', 'fix', '-e', 'fable']), 2, /fable only answers questions/);
});

test('a limit that cut off progress gives a command for one longer try, and that command works', async () => {
  const { engine, json, sandbox, repo } = setUp();
  engine('cat; for i in 1 2 3 4 5 6 7 8 9 10 11 12; do sleep 0.25; echo; done', { enforcesReadOnly: true });
  const { status, retryCommand } = await json(['ask', "it's slow", '--timeout', '2.9']);
  expect(status).toBe('timeout');
  symlinkSync(BIN, join(sandbox.bin, 'atris'));
  expect(
    (await execa('sh', ['-c', retryCommand], { cwd: repo.dir, env: sandbox.env, extendEnv: false })).stdout,
  ).toContain("it's slow");

  engine('sleep 300');
  expect(await json(['ask', 'hi', '--timeout', '1'])).toMatchObject({ status: 'timeout', retryCommand: null });
});

test('shell completion knows the commands', async () => {
  const { atris, sandbox } = setUp();
  await atris(['autocomplete', 'bash']);
  const { stdout } = await atris(['autocomplete', 'script', 'bash']);
  const complete = `${stdout}\nCOMP_WORDS=(atris bui); COMP_CWORD=1; _atris_autocomplete; echo $COMPREPLY`;
  expect((await execa('bash', ['-c', complete], { env: sandbox.env, extendEnv: false })).stdout.trim()).toBe('build');
});

test('a command that an adapter leaves hanging never exits 0', async () => {
  const { repo, atris } = setUp();
  const more = "login: { keyVariables: [], check: () => new Promise(() => {}), fix: '' },";
  inProject(repo, { 'atris-engine-wren': adapter('atris-engine-wren', 'wren', '1.0.0', { more }) });
  expectRefusal(await atris(['build', 'fix']), 1, /stopped before it was done/);
});
