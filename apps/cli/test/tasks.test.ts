import { appendFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, FIX, setUp } from './support.ts';

test('init makes atris/ once, and replaces nothing', async () => {
  const { json, repo, read } = setUp({ 'sub/a': '' });
  expect((await json(['init'], { cwd: join(repo.dir, 'sub') })).created).toEqual([
    'atris/settings.json',
    'atris/TODO.md',
    ...['navigator', 'executor', 'validator'].map((name) => `atris/team/${name}/MEMBER.md`),
  ]);
  expect((await json(['team'])).members.map(({ kind }) => kind)).toEqual(['build', 'search', 'review']);
  repo.write({ 'atris/settings.json': '{"verify":"true"}' });
  expect((await json(['init'])).created).toEqual([]);
  expect(read('atris/settings.json')).toBe('{"verify":"true"}');
});

test('tasks work without init, and then create no files', async () => {
  const { json, repo } = setUp({ a: '' });
  expect((await json(['task', 'add', 'first'])).id).toBe('PRO-1');
  expect((await json(['task', 'add', 'second', '--verify', 'true'])).id).toBe('PRO-2');
  expect((await json(['task', 'list'])).tasks).toMatchObject([{ title: 'first', status: 'open' }, { verify: 'true' }]);
  expect(existsSync(join(repo.dir, 'atris'))).toBe(false);
});

test('a task is built by id, and TODO.md follows it', async () => {
  const { engine, atris, json, read } = setUp();
  engine(FIX);
  await atris(['init']);
  await atris(['task', 'add', 'Fix the *answer* <b>. Check: grep 42 answer.txt']);
  expect(read('atris/TODO.md')).toContain('## Open\n\n- [ ] **PRO-1** Fix the \\*answer\\* \\<b\\>.');
  expect((await json(['engine', 'stub', 'pro-1'])).tasks).toMatchObject([{ id: 'PRO-1', outcome: 'merged' }]);
  expect(read('atris/TODO.md')).toMatch(/## Landed\n\n- \[x\] \*\*PRO-1/);
  expect((await atris(['task', 'show', 'PRO-1'])).stdout).toMatch(
    /review \(merged\).*grep 42 answer.txt passed.*Added.*Landed on main/s,
  );
  expectRefusal(await atris(['build', 'PRO-1']), 2, /already landed/);
});

test('a task starts from the one that it comes after', async () => {
  const { engine, atris, json, read } = setUp();
  engine('echo more >> other.txt');
  for (const words of [['one'], ['two', '--after', 'PRO-1']])
    await atris(['task', 'add', ...words, '--verify', 'true']);
  expect((await json(['build', 'PRO-1', 'PRO-2'])).tasks).toMatchObject([{ outcome: 'merged' }, { outcome: 'merged' }]);
  expect(read('other.txt')).toBe('other\nmore\nmore\n');
});

test('a task is built by one atris at a time', async () => {
  const { engine, atris, noted } = setUp();
  engine('touch "$OUT/started"; sleep 300');
  const first = atris(['build', 'slow work']);
  await noted('started');
  expectRefusal(await atris(['build', 'PRO-1']), 2, /being built by another atris/);
  first.kill('SIGINT');
  await first;
});

test.each([
  ['PRO-2'],
  ['PRP-1'],
  ['RPO1'],
  ['pro_1'],
  ['PRO-l'],
  ['PRO-1x'],
  ['PRO-'],
  ['1'],
  ['#1'],
  ['PRO', '1'],
  ['PRO-1', 'PRO-9'],
  ['PRO-1', 'quickly'],
])('the mistyped id %s (%#) is an error, never a paid question', async (...words) => {
  const { engine, atris, hasNote } = setUp();
  engine('touch "$OUT/ran"');
  await atris(['task', 'add', 'real']);
  for (const verb of [['build'], ['engine', 'stub']])
    expectRefusal(await atris([...verb, ...words]), 2, /no task|looks like a task id/);
  expect(hasNote('ran')).toBe(false);
});

test('work that begins with a ticket number is work', async () => {
  const { engine, json } = setUp();
  engine(FIX);
  expect((await json(['build', 'JIRA-12 fix the answer'])).tasks[0].outcome).toBe('merged');
});

test('a TODO.md that links to another file is left alone', async () => {
  const { atris, repo, sandbox } = setUp();
  const target = join(sandbox.home, '.gitconfig');
  const before = readFileSync(target, 'utf8');
  mkdirSync(join(repo.dir, 'atris'), { recursive: true });
  symlinkSync(target, join(repo.dir, 'atris/TODO.md'));
  expect((await atris(['init'])).exitCode).toBe(0);
  expect(readFileSync(target, 'utf8')).toBe(before);
});

test('a line of TODO.md that is not UTF-8 keeps its bytes', async () => {
  const { atris, repo } = setUp();
  const [path, line] = [join(repo.dir, 'atris/TODO.md'), Buffer.from('café\n', 'latin1')];
  await atris(['task', 'render']);
  appendFileSync(path, line);
  await atris(['task', 'add', 'Greet Zoë']);
  expect(readFileSync(path).subarray(-line.length)).toEqual(line);
  expect(readFileSync(path, 'utf8')).toContain('Greet Zoë');
});
