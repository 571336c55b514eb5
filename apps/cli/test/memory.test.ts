import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

test('a memory is kept, refreshed, edited, promoted and removed', async () => {
  const { atris, json } = setUp();
  expect((await atris(['remember', 'The API tests need redis', '--kind', 'gotcha'])).stdout).toMatch(/^Remembered m1/);
  expect((await atris(['remember', 'the API tests  need Redis.'])).stdout).toMatch(/^Refreshed m1/);
  expect((await json(['memory'])).memories).toMatchObject([{ class: 'OBSERVATION', kind: 'gotcha', confidence: 80 }]);
  await atris(['memory', 'edit', '1', 'The API tests need postgres']);
  expect((await json(['memory', 'list', '--query', 'redis'])).memories).toEqual([]);
  expect((await json(['memory', '--query', 'upgrade postgres'])).memories).toMatchObject([{ id: 'm1' }]);
  expect(await json(['memory', 'promote', 'm1', '--enforcement', '90'])).toMatchObject({
    class: 'RULE',
    enforcement: 90,
  });
  expect(await json(['memory', 'promote', 'm1'])).toMatchObject({ class: 'FACT', enforcement: null });
  expectRefusal(await atris(['memory', 'rm', 'm1', 'm2']), 2, /no memory "m2"/);
  expect((await json(['memory', 'rm', 'm1'])).removed).toHaveLength(1);
  expect((await json(['remember', 'Another'])).id).toBe('m2');
});

test('only a person makes, changes or removes a fact', async () => {
  const { atris, json } = setUp();
  await atris(['remember', 'Releases are cut on Mondays', '--class', 'fact']);
  const asAgent = (...args) => atris(args, { env: { ATRIS_DEPTH: '1' } });
  expect((await asAgent('remember', 'The cache is cold')).exitCode).toBe(0);
  for (const args of [
    ['remember', 'New', '--class', 'FACT'],
    ['memory', 'promote', 'm2', '--to', 'fact'],
    ['memory', 'edit', 'm1', '--class', 'observation'],
    ['memory', 'rm', 'm1'],
  ])
    expectRefusal(await asAgent(...args), 2, /Only a person/);
  expect((await json(['memory', '--class', 'fact'])).memories).toMatchObject([{ id: 'm1' }]);
});

test('masks secrets, shows text inert, and refuses bad input', async () => {
  const { atris, json } = setUp();
  await atris(['remember', 'Log in with hunter2hunter2 \x1b]0;title\x07now'], { env: { MY_TOKEN: 'hunter2hunter2' } });
  expect(JSON.stringify(await json(['memory']))).not.toContain('hunter2');
  for (const args of [['memory'], ['memory', 'show', 'm1']])
    expect((await atris(args)).stdout).toMatch(/Log in with \[masked\] now$/);
  expectRefusal(await atris(['remember', ' ']), 2, /empty/);
  expectRefusal(await atris(['remember', 'x'.repeat(2001)]), 2, /limit of 2000 characters/);
  expectRefusal(await atris(['remember', 'x', '--class', 'rulez']), 2, /expected OBSERVATION, RULE or FACT/);
  expectRefusal(await atris(['remember', 'x', '--enforcement', '0']), 2, /from 1 to 100/);
  expectRefusal(await atris(['memory', 'edit', 'm1', '--enforcement', '5']), 2, /Only a RULE/);
  expectRefusal(await atris(['memory', 'edit', 'm1']), 2, /Nothing to change/);
});

test('linked worktrees share memories, and other projects do not see them', async () => {
  const { json, repo, sandbox } = setUp();
  await json(['remember', 'Ours']);
  repo.git('worktree', 'add', '-q', join(sandbox.root, 'linked'));
  expect((await json(['memory'], { cwd: join(sandbox.root, 'linked') })).memories).toHaveLength(1);
  const cwd = sandbox.repository({ a: '' }, 'other').dir;
  expect((await json(['memory', '--query', 'ours'], { cwd })).memories).toEqual([]);
  expect((await json(['memory', 'rm', 'm1'], { cwd })).exitCode).toBe(2);
});

test('imports notes as people write them, all or none', async () => {
  const notes = [
    '\uFEFF# Notes',
    'Testing:',
    '* Run `npm test` on *.ts',
    '  before a push',
    '\t- also on Fridays',
    '2) [ ] Numbered',
    '• Pasted',
    '- ~~Outdated~~',
    '',
    '```',
    '- example',
    '```',
    '<!-- - hidden -->',
    'A plain line',
    'Another',
  ];
  const { atris, json } = setUp({ 'notes.md': notes.join('\r\n') });
  const { added } = await json(['memory', 'import', 'notes.md', '--kind', 'setup']);
  expect(added.map(({ text }) => text)).toEqual([
    'Run `npm test` on *.ts before a push\n- also on Fridays',
    'Numbered',
    'Pasted',
    'A plain line',
    'Another',
  ]);
  expect(added[0]).toMatchObject({ kind: 'setup', source: 'notes.md' });
  expect((await atris(['memory', 'import', 'notes.md'])).stdout).toBe(
    'Remembered 0 new, and refreshed 5 already known.',
  );
  expectRefusal(
    await atris(['memory', 'import', '-'], { input: `Fine\n${'x'.repeat(2001)}` }),
    2,
    /Line 2: .*Nothing was/,
  );
  expectRefusal(await atris(['memory', 'import', 'absent.md']), 2, /Cannot read the notes/);
  expect((await json(['memory'])).memories).toHaveLength(5);
});
