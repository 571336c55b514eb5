import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { BIN, expectRefusal, setUp } from './support.ts';

function withEngines(...ids) {
  const machine = setUp();
  for (const id of ids) machine.engine(`echo ${id}`, { id, enforcesReadOnly: true });
  return {
    ...machine,
    assign: (...args) => machine.atris(['engine', 'assign', ...args]),
    who: async (flags = [], options = {}) => (await machine.json(['ask', 'hi', ...flags], options)).engine,
  };
}

test('session, project, machine, default and router take a job in that order, and --engine beats them all', async () => {
  const { atris, assign, who, sandbox } = withEngines('a', 'b', 'c', 'd', 'e');
  const env = { ATRIS_ROSTER_SESSION: '../one' };
  expect(await who()).toBe('a');
  await atris(['engine', 'b']);
  expect(await who()).toBe('b');
  await assign('search', 'c', '--everywhere');
  expect(await who()).toBe('c');
  await assign('search', 'd');
  await atris(['engine', 'assign', 'search', 'e', '--session'], { env });
  expect([
    await who(),
    await who([], { env }),
    await who(['--job', 'review'], { env }),
    await who(['--job', 'search', '-e', 'a'], { env }),
  ]).toEqual(['d', 'e', 'b', 'a']);

  const sessions = join(sandbox.home, '.atris/sessions');
  utimesSync(join(sessions, readdirSync(sessions)[0]), 0, Date.now() / 1000 - 25 * 3600);
  expect(await who([], { env })).toBe('d');
});

test('a layer with no usable worker falls through, and the roster shows why', async () => {
  const { atris, json, repo, sandbox, who } = withEngines('a', 'b');
  repo.write({ 'atris/ROSTER.md': '## search\n- a, until 2020-01-01\n- codex\n- nope\n' });
  writeFiles(sandbox.home, { '.atris/ROSTER.md': '## search\n- b' });
  expect(await who()).toBe('b');
  const { jobs, warnings, exitCode } = await json(['engine', 'roster']);
  expect(jobs[0]).toMatchObject({
    name: 'search',
    layer: 'project',
    lead: { engine: 'b', layer: 'machine' },
    workers: [{ state: 'expired' }, { state: 'unavailable' }],
  });
  expect([exitCode, warnings]).toMatchObject([
    0,
    [{ file: join(repo.dir, 'atris/ROSTER.md'), line: 4, text: '- nope' }],
  ]);
  expect((await atris(['engine', 'roster'])).stdout).toMatch(
    /expired +a.*unavailable +codex.*Not installed.*falls through to b \(machine\).*ROSTER\.md:4/s,
  );
  expect((await atris(['ask', 'hi'])).stderr).toMatch(/ROSTER\.md:4: "nope" is not a tool.*Passed over codex/s);
});

test("a linked worktree borrows the main checkout's roster", async () => {
  const { assign, repo, sandbox, who } = withEngines('a', 'b');
  await assign('search', 'b');
  const cwd = join(sandbox.root, 'linked');
  repo.git('worktree', 'add', '-q', '-b', 'other', cwd);
  expect(await who([], { cwd })).toBe('b');
});

test('with no roster, each job goes to an engine that is strong at it', async () => {
  const { json, sandbox } = setUp();
  const leads = async () =>
    Object.fromEntries((await json(['engine', 'roster'])).jobs.map(({ name, lead }) => [name, lead?.engine]));
  for (const name of ['claude', 'codex', 'agy']) sandbox.program(name, '#!/bin/sh\necho \'{"loggedIn":true}\'\n');
  expect(await leads()).toEqual({ search: 'haiku', build: 'codex', review: 'fable' });
});

describe('assign', () => {
  test('writes each field as the file would have it', async () => {
    const { assign, read } = withEngines();
    await assign(
      'Review',
      'claude',
      'code',
      '--model',
      'opus 5.5',
      '--effort',
      'HIGH',
      '--max',
      '90 mins',
      '--prep',
      'search',
    );
    await assign('review', 'codex', '--backup', 'grok 4.7');
    await assign('review', 'haiku', '--add');
    await assign('review', '--promote', 'claude', 'code');
    await assign('review', '--remove', 'codex');
    await assign('quick fixes', 'cursor', '--like', 'build', '--days', '1');
    const tomorrow = new Date(Date.now() + 86_400_000).toLocaleDateString('sv');
    const review =
      '## review\n- claude, model: opus 5.5, effort: high, max: 90 min, prep: search\n- grok, model: grok 4.7\n- haiku\n';
    expect(read('atris/ROSTER.md')).toBe(`${review}\n## quick fixes (like build)\n- cursor, until ${tomorrow}\n`);
    await assign('quick-fixes', '--clear');
    expect(read('atris/ROSTER.md')).toBe(`${review}\n`);
  });

  test("adding to a job that only the machine sets keeps the machine's lead", async () => {
    const { assign, read } = withEngines('a', 'b');
    await assign('search', 'a', '--everywhere');
    await assign('search', 'b', '--add');
    expect(read('atris/ROSTER.md')).toBe('## search\n- a\n- b\n');
  });

  test.each([
    [['build', 'codx'], /did you mean codex\?/],
    [['docs', 'codex'], /--like/],
    [['review', 'codex', '--like', 'build'], /cannot be like/],
    [['team', 'codex'], /cannot be the name of a job/],
    [['build'], /give one of/],
    [['build', 'codex', '--clear'], /give one of/],
    [['build', 'codex', '--max', '20'], /needs a unit/],
    [['build', 'codex', '--days', '0'], /whole number/],
    [['build', 'cursor', '--effort', 'high'], /no effort/],
    [['build', 'codex', '--prep', 'build'], /its own prep/],
    [['build', 'codex', '--model', 'x\n## review'], /cannot hold/],
    [['build', 'codex', '--add', '--backup', 'grok'], /do not go together/],
    [['build', '--promote', 'codex'], /has no readable line for codex/],
    [['build', 'codex', '--prep', 'serch'], /"serch" is no job/],
    [['build', 'fable'], /only answers questions/],
    [['build', 'codex', '--session'], /ATRIS_ROSTER_SESSION/],
    [['build', 'codex', '--session', '--everywhere'], /cannot also be provided/],
  ])('%j is refused, with nothing written', async (args, pattern) => {
    const { assign, repo } = withEngines();
    expectRefusal(await assign(...args), 2, pattern);
    expect(existsSync(join(repo.dir, 'atris/ROSTER.md'))).toBe(false);
  });

  test('twelve at once lose no line', async () => {
    const { assign, read } = withEngines();
    await Promise.all(
      Array.from({ length: 12 }, (_, index) => assign('build', 'codex', '--model', `m-${index}`, '--add')),
    );
    expect(new Set(read('atris/ROSTER.md').match(/m-\d+/g)).size).toBe(12);
  });

  test("follows the machine roster's link, but not a project's that leads outside", async () => {
    const { assign, repo, sandbox } = withEngines('a');
    const target = join(sandbox.home, 'dotfile');
    writeFiles(sandbox.home, { dotfile: '' });
    for (const link of [join(sandbox.home, '.atris/ROSTER.md'), join(repo.dir, 'atris/ROSTER.md')])
      symlinkSync(target, link);
    expectRefusal(await assign('build', 'a'), 2, /leads outside/);
    await assign('search', 'a', '--everywhere');
    expect(readFileSync(target, 'utf8')).toBe('## search\n- a\n');
  });
});

test('when the record says that the order is wrong, one suggestion is shown, and its command works', async () => {
  const { engine, atris, json, repo, sandbox, read } = setUp();
  engine('echo 0 > answer.txt', { id: 'poor' });
  engine('echo 42 > answer.txt; echo more >> other.txt', { id: 'good' });
  const roster = '## build\n- poor\n- good\n';
  repo.commit({ 'atris/ROSTER.md': roster });
  for (const flags of [[], [], [], ['-e', 'good'], ['-e', 'good']])
    await atris(['build', 'fix', '--revise-rounds', '0', ...flags]);

  const [job] = (await json(['engine', 'roster'])).jobs;
  expect(job.workers.map(({ record }) => record.outcomes)).toEqual([{ failed: 3 }, { landed: 2 }]);
  expect((await atris(['engine', 'roster'])).stdout.match(/atris engine assign.*/g)).toEqual([
    'atris engine assign build --promote good',
  ]);
  expect(read('atris/ROSTER.md')).toBe(roster);
  symlinkSync(BIN, join(sandbox.bin, 'atris'));
  await execa('sh', ['-c', job.suggestion.command], { cwd: repo.dir, env: sandbox.env, extendEnv: false });
  expect((await json(['engine', 'roster'])).jobs[0]).toMatchObject({ lead: { engine: 'good' }, suggestion: null });
});

test('an unknown job is refused with the nearest', async () => {
  expectRefusal(
    await withEngines('a').atris(['ask', 'hi', '--job', 'reveiw']),
    2,
    /no job "reveiw"\. Did you mean review\?/,
  );
});

test('a slip in a name that holds a kind word is refused too, and any other such name is announced', async () => {
  const { atris, assign } = withEngines('a');
  await assign('security review', 'a');
  expectRefusal(await atris(['ask', 'hi', '--job', 'secuirty review']), 2, /Did you mean security review\?/);
  expect((await atris(['ask', 'hi', '--job', 'deep review'])).stderr).toContain('No roster sets "deep review"');
});

test('confirm renews each dated worker, and changes nothing else', async () => {
  const { json, repo, read } = withEngines('one', 'two');
  const roster = (a, b, c) =>
    `\ufeffsearch: one, until ${a}\r\n` +
    `## small build\r\n- one, until ${a} - the trial ends\r\n- two (free until 2020-10-24), until\u00a0_${a}_\r\n` +
    `- two, max 1h, until ~~2020-09-24~~ ${a}\r\n` +
    `## build\r\n- one, until ${a} (a café trial) <!-- until 2020-10-24 -->\r\n- two\r\n  until: ${b}, max 5 min\r\n` +
    `## review\r\n- one, until 2999-01-01\r\n- two, until ${c}\r\n\r\nFree until 2020-10-24.\r\n`;
  writeFiles(repo.dir, { 'atris/ROSTER.md': roster('2020-10-24', 'October 24th, 2020', 'oct 24') });
  const { renewed } = await json(['engine', 'roster', 'confirm']);
  expect(renewed.map(({ line }) => line)).toEqual([1, 3, 4, 5, 7, 9, 12]);
  const { until } = renewed[0];
  expect(Math.abs((Date.parse(until) - Date.now()) / 86_400_000 - 30)).toBeLessThan(2);
  expect(read('atris/ROSTER.md')).toBe(roster(until, until, until));
});

test("a session's roster is shown, and cleared as a whole", async () => {
  const { atris, json } = withEngines('one');
  const env = { ATRIS_ROSTER_SESSION: 'mine' };
  await atris(['engine', 'assign', 'review', 'one', '--session'], { env });
  const jobs = async () => (await json(['engine', 'roster', 'session'], { env })).jobs.map(({ name }) => name);
  expect(await jobs()).toEqual(['review']);
  expect(await json(['engine', 'roster', 'session', 'clear'], { env })).toMatchObject({ cleared: true });
  expect(await jobs()).toEqual([]);
});
