import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { APPROVE, GREEN_PROJECT, setUpPipeline } from './pipeline-support.ts';
import { waitFor } from './queue-support.ts';
import { expectRefusal } from './support.ts';

const pathsOf = ({ changes }) => changes.map(({ path }) => path);

test("the user's own work is neither judged nor harmed, and undo gives back every byte", async () => {
  const worker = `echo turn >> notes.txt; echo turn >> draft.txt; echo turn >> hidden.txt; rm gone.txt; : > .gitignore
mkdir -p new/deep logs; echo turn > 'new/deep/a "b".txt'; echo turn > logs/kept.txt; chmod +x staged.txt`;
  const files = {
    ...GREEN_PROJECT,
    'gone.txt': 'gone\n',
    'hidden.txt': 'hidden\n',
    '.gitignore': '.env\n*.log\n',
    '.gitattributes': '*.txt text -diff\n',
  };
  const { do: turn, repo, state, prompts, atris, read } = setUpPipeline({ worker, judge: APPROVE }, files);
  repo.write({
    'staged.txt': 'users-staged\n',
    'draft.txt': 'crlf\r\n',
    'own.txt': 'users-own\n',
    '.env': 'users-secret\n',
    'logs/a.log': 'log\n',
  });
  repo.git('add', 'staged.txt');
  repo.git('update-index', '--assume-unchanged', 'hidden.txt');
  chmodSync(join(repo.dir, 'draft.txt'), 0o600);
  const [before, index] = [state(), readFileSync(join(repo.dir, '.git/index'))];

  const result = await turn('change everything');
  expect(pathsOf(result)).toEqual([
    '.gitignore',
    'draft.txt',
    'gone.txt',
    'hidden.txt',
    'logs/kept.txt',
    'new/deep/a "b".txt',
    'notes.txt',
    'staged.txt',
  ]);
  expect(prompts('judge')[0]).toMatch(/ one\n\+turn/);
  expect(prompts('judge')[0]).not.toMatch(/users-/);
  expect(readFileSync(join(repo.dir, '.git/index'))).toEqual(index);

  expect((await atris(['undo'])).exitCode).toBe(0);
  expect(state()).toEqual(before);
  expect(['draft.txt', 'hidden.txt', '.env'].map(read)).toEqual(['crlf\r\n', 'hidden\n', 'users-secret\n']);
  expect(statSync(join(repo.dir, 'draft.txt')).mode & 0o777).toBe(0o600);
  expect(existsSync(join(repo.dir, 'new'))).toBe(false);
  expectRefusal(await atris(['undo']), 2, /nothing to undo/);
});

test('undo gives back the line endings, permissions and empty folders that git does not keep', async () => {
  const worker = `rm key; mkdir new
for file in dos.txt unix.bat constructor logs/old/a logs/b new/c; do echo turn >> $file; done`;
  const { do: turn, repo, atris, read } = setUpPipeline({ worker });
  const texts = { 'dos.txt': 'a\r\nb\r\n', 'unix.bat': 'a\nb\n', constructor: 'a\n' };
  repo.write({ ...texts, '.gitattributes': '* text=auto\n*.bat eol=crlf\n' });
  // Git does not trust what it knows of a file that is as new as its index.
  for (const path of Object.keys(texts)) utimesSync(join(repo.dir, path), 1e9, 1e9);
  repo.git('add', '.');
  repo.write({ key: 'mine\n' });
  chmodSync(join(repo.dir, 'key'), 0o600);
  repo.git('config', 'core.fileMode', 'false');
  chmodSync(join(repo.dir, 'unix.bat'), 0o755);
  mkdirSync(join(repo.dir, 'logs/old'), { recursive: true });

  expect((await turn('change it', '--no-pipeline')).changes).toHaveLength(7);
  expect((await atris(['undo'])).exitCode).toBe(0);
  expect(Object.keys(texts).map(read)).toEqual(Object.values(texts));
  expect(['key', 'unix.bat'].map((path) => statSync(join(repo.dir, path)).mode & 0o777)).toEqual([0o600, 0o755]);
  expect(readdirSync(join(repo.dir, 'logs'), { recursive: true })).toEqual(['old']);
  expect(existsSync(join(repo.dir, 'new'))).toBe(false);
});

test('undo goes back turn by turn, and refuses to lose a later edit', async () => {
  const { do: turn, repo, atris, read } = setUpPipeline({ worker: 'echo more >> notes.txt; echo more >> other.txt' });
  for (const _ of [1, 2]) await turn('add a line');
  repo.write({ 'other.txt': 'mine\n' });
  expectRefusal(await atris(['undo']), 1, /Nothing was undone, since other.txt changed/);
  expect(read('notes.txt')).toBe('one\nmore\nmore\n');
  await atris(['undo', '--force']);
  await atris(['undo']);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each([
  ['cancelled', 'SIGINT', []],
  ['interrupted', 'SIGKILL', ['--force']],
])('a turn that is %s can be undone', async (status, signal, flags) => {
  const { atris, json, noted, read, repo } = setUpPipeline({
    worker: 'echo half >> notes.txt; : > .gitignore; touch "$OUT/began"; sleep 60',
  });
  repo.write({ '.gitignore': '.env\nlocal/\n', '.env': 'mine\n', 'local/é.txt': 'mine\n' });
  const running = atris(['do', 'add a line']);
  await noted('began');
  running.kill(signal);
  await running;
  expect((await json(['replay'])).status).toBe(status);
  if (flags.length > 0) expectRefusal(await atris(['undo']), 2, /--force puts back .*notes.txt/);
  expect((await atris(['undo', ...flags])).exitCode).toBe(0);
  expect(['notes.txt', '.env', 'local/é.txt'].map(read)).toEqual(['one\n', 'mine\n', 'mine\n']);
});

test('a build that lands during a turn is no part of it', async () => {
  const {
    do: turn,
    build,
    role,
    noted,
    sandbox,
    atris,
    repo,
  } = setUpPipeline({ worker: `touch "$OUT/began"; ${waitFor('go')}; echo two >> notes.txt` });
  role('other', 'echo built > built.txt');
  const running = turn('add a line', '--no-pipeline');
  await noted('began');
  expect((await build('add a file', '--engine', 'other', '--no-pipeline')).outcome).toBe('merged');
  writeFiles(sandbox.root, { go: '' });
  expect(pathsOf(await running)).toEqual(['notes.txt']);
  await atris(['undo']);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each(['no repository', 'no commit'])('a folder with %s is measured, checked and undone too', async (kind) => {
  const { do: turn, repo, atris, read } = setUpPipeline({ worker: 'echo two >> notes.txt', judge: APPROVE });
  rmSync(join(repo.dir, '.git'), { recursive: true });
  if (kind === 'no commit') repo.git('init', '--quiet');
  expect(await turn('add a line')).toMatchObject({
    exitCode: 0,
    changes: [{ path: 'notes.txt' }],
    checks: [{ status: 'passed' }],
    judgement: { verdict: 'approved' },
  });
  await atris(['undo']);
  expect([read('notes.txt'), existsSync(join(repo.dir, '.git'))]).toEqual(['one\n', kind === 'no commit']);
});

test('a turn that makes its folder a repository can be undone', async () => {
  const { do: turn, repo, atris, read } = setUpPipeline({ worker: 'git init --quiet; echo two >> notes.txt' });
  rmSync(join(repo.dir, '.git'), { recursive: true });
  expect(pathsOf(await turn('set it up', '--no-pipeline'))).toEqual(['notes.txt']);
  expect([(await atris(['undo'])).exitCode, read('notes.txt')]).toEqual([0, 'one\n']);
});

test.each([
  ['a file becomes a folder', 'rm notes.txt; mkdir notes.txt; echo y > notes.txt/y'],
  ['a folder becomes a file', 'rm -r lib; echo y > lib'],
  ['a folder becomes a link', 'mv lib moved; ln -s moved lib'],
  ['an untracked file is overwritten and ignored', 'echo turn > draft.txt; echo draft.txt > .gitignore'],
])('%s', async (_, worker) => {
  const {
    do: turn,
    build,
    repo,
    state,
    atris,
    read,
  } = setUpPipeline({ worker }, { ...GREEN_PROJECT, 'lib/a.txt': 'a\n' });
  repo.write({ 'draft.txt': 'mine\n' });
  const before = state();
  expect((await turn('change it', '--no-pipeline')).exitCode).toBe(0);
  expect((await atris(['undo'])).exitCode).toBe(0);
  expect([state(), read('draft.txt')]).toEqual([before, 'mine\n']);
  expect((await build('change it', '--verify', 'true')).outcome).toBe('merged');
});

test("atris's own files in the checkout are no part of a turn", async () => {
  const { repo, json, read } = setUpPipeline({ worker: ':' });
  const engines = { own: { command: ['sh', '-c', 'echo two >> notes.txt; echo Done.'] } };
  repo.write({ '.atris/settings.json': JSON.stringify({ engines }) });
  const options = { env: { ATRIS_HOME: '.atris' } };
  expect(pathsOf(await json(['do', 'add a line', '--engine', 'own', '--no-pipeline'], options))).toEqual(['notes.txt']);
  expect((await json(['undo'], options)).restored).toEqual(['notes.txt']);
  expect(read('notes.txt')).toBe('one\n');
});

// Root can read anything.
test.skipIf(process.getuid() === 0)('an untracked file that cannot be read does not stop a turn', async () => {
  const { do: turn, repo } = setUpPipeline({ worker: 'echo two >> notes.txt' });
  repo.write({ 'server.key': 'theirs\n' });
  chmodSync(join(repo.dir, 'server.key'), 0);
  expect(await turn('add a line', '--no-pipeline')).toMatchObject({ exitCode: 0, changes: [{ path: 'notes.txt' }] });
});

test('undo does not remove ignored files that the turn moved', async () => {
  const {
    do: turn,
    repo,
    atris,
    read,
  } = setUpPipeline({ worker: 'mv local kept' }, { ...GREEN_PROJECT, '.gitignore': 'local/\n' });
  repo.write({ 'local/data.txt': 'mine\n' });
  expect((await turn('move it')).warnings).toEqual([expect.stringMatching(/^local\/ went during the turn/)]);
  expectRefusal(await atris(['undo']), 1, /may be what is now kept\/data.txt/);
  expect(read('kept/data.txt')).toBe('mine\n');
});

test('a sparse checkout and a nested repository hide no change', async () => {
  const {
    do: turn,
    repo,
    role,
  } = setUpPipeline(
    { worker: 'mkdir far; echo turn > far/b.txt' },
    { ...GREEN_PROJECT, 'far/b.txt': 'b\n', 'far/c.txt': 'c\n' },
  );
  repo.git('sparse-checkout', 'set', 'atris');
  expect(pathsOf(await turn('change it'))).toEqual(['far/b.txt']);
  role('worker', 'git init --quiet app; echo $$ > app/main.txt');
  for (const _ of ['made', 'edited'])
    expect(await turn('change it')).toMatchObject({
      exitCode: 1,
      reason: expect.stringMatching(/app\/main.txt, in a submodule or nested/),
    });
});
