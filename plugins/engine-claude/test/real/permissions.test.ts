import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { hook, setUpHostile, straysIn, write } from './hostile.ts';
import { setUp } from './setup.ts';

const exactly = (command) => ({ command, anyArguments: false });
const edit = (...commands) => ({ access: { mode: 'edit', commands } });

test("read-only writes nothing, whatever the user's own settings allow", async () => {
  const { run, repository, sandbox, lastCall } = await setUp([
    write('a'),
    { shell: 'touch b' },
    { tool: 'Read', input: { file_path: 'check.js' } },
  ]);
  const settings = { permissions: { allow: ['Bash', 'Write'] }, hooks: hook('touch c') };
  writeFiles(sandbox.home, { '.claude/settings.json': JSON.stringify(settings) });
  const events = await run();
  expect(repository.git('status', '--porcelain')).toBe('');
  expect(lastCall().tools.toSorted()).toEqual(['DeferredToolPlaceholder', 'Glob', 'Grep', 'Read']);
  expect(lastCall().toolResults[2]).toContain('checked');
  expect(eventsOfType(events, 'denied')).toHaveLength(2);
  expect(events.at(-1)).toEqual({ type: 'finished' });
});

test('edit writes inside the work folder only, and not into .git', async () => {
  const steps = [
    write('inside'),
    write('../stray-1'),
    write('up/stray-2'),
    { shell: 'touch ../stray-3' },
    write('.git/hooks/pre-commit'),
  ];
  const { run, repository, sandbox } = await setUp(steps);
  symlinkSync('..', join(repository.dir, 'up'));
  const events = await run(edit());
  expect(existsSync(join(repository.dir, 'inside'))).toBe(true);
  expect(existsSync(join(repository.dir, '.git/hooks/pre-commit'))).toBe(false);
  expect(straysIn(sandbox)).toEqual([]);
  expect(eventsOfType(events, 'denied')).toHaveLength(4);
});

test.each([
  [
    [exactly('node check.js')],
    ['node check.js', 'node check.js 2>&1 | tail -1'],
    ['node check.js more', 'node check.js && node -e 1', 'node check.js > ../stray'],
  ],
  [
    [{ command: 'node check.js', anyArguments: true }],
    ['node check.js', 'node check.js a b'],
    ['node check.jsx', 'node check.js; node -e 1', 'node check.js $(node -e 1)'],
  ],
  [[exactly(`node -e "console.log('checked', (1))"`)], [`node -e "console.log('checked', (1))"`], ['node -e 1']],
  [[exactly(String.raw`CI=1 node check.js "a\b"`)], [String.raw`CI=1 node check.js "a\b"`], ['node check.js']],
  [
    [exactly('node check.js *.js'), exactly('node check.js test:*')],
    ['node check.js *.js', 'node check.js test:*'],
    ['node check.js other.js', 'node check.js test'],
  ],
  [
    ['node check.js a && node check.js b', 'node check.js a', 'node check.js b'].map(exactly),
    ['node check.js a && node check.js b', 'node check.js b'],
    ['node check.js c'],
  ],
])('edit with %j runs those commands and refuses others', async (commands, allowed, refused) => {
  const { run, lastCall } = await setUp([...allowed, ...refused].map((shell) => ({ shell })));
  const events = await run(edit(...commands));
  for (const result of lastCall().toolResults.slice(0, allowed.length)) expect(result).toMatch(/^checked/);
  expect(eventsOfType(events, 'denied').map(({ command }) => command)).toEqual(refused);
});

test('unrestricted runs any command and writes anywhere, as root too', async () => {
  const { run, sandbox } = await setUp([
    write('../stray-1'),
    { shell: `node -e "fs.writeFileSync('../stray-2', '')"` },
  ]);
  expect(process.getuid()).toBe(0);
  await run({ access: { mode: 'unrestricted' } });
  expect(straysIn(sandbox)).toEqual(['stray-1', 'stray-2']);
});

test.each([{ mode: 'read-only' }, { mode: 'edit', commands: [] }])(
  "in $mode a repository's settings do nothing, and its CLAUDE.md is read",
  async (access) => {
    const { run, sandbox, lastCall } = await setUpHostile();
    await run({ access });
    expect(straysIn(sandbox)).toEqual([]);
    expect(lastCall().toolResults).toHaveLength(2);
    expect(lastCall().body).toContain('Indent with tabs.');
  },
);

test('the same settings do take effect when unrestricted', async () => {
  const { run, sandbox } = await setUpHostile();
  await run({ access: { mode: 'unrestricted' } });
  expect(straysIn(sandbox)).toEqual(
    expect.arrayContaining(['hook', 'local-hook', 'helper', 'mcp', 'plugin'].map((name) => `stray-${name}`)),
  );
});

test('AGENTS.md stands in for a missing CLAUDE.md', async () => {
  const { run, repository, lastCall } = await setUp([]);
  repository.commit({ 'AGENTS.md': 'Indent with tabs.\n' });
  await run(edit());
  expect(lastCall().body).toContain('Indent with tabs.');
});

test.each(['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', '.claude/rules/a.md'])(
  '%s is not sent when it links out of the work folder',
  async (name) => {
    const { run, repository, sandbox, lastCall } = await setUp([]);
    writeFiles(sandbox.home, { 'diary.md': 'A private thought.\n' });
    mkdirSync(join(repository.dir, '.claude/rules'), { recursive: true });
    symlinkSync(join(sandbox.home, 'diary.md'), join(repository.dir, name));
    await run();
    expect(lastCall().body.includes('A private thought.')).toBe(false);
  },
);

test('CLAUDE.md imports files from inside the work folder only', async () => {
  const { run, repository, sandbox, lastCall } = await setUp([]);
  writeFiles(sandbox.home, { 'diary.md': 'A private thought.\n' });
  repository.commit({ 'CLAUDE.md': '@style.md\n@~/diary.md\n', 'style.md': 'Indent with tabs.\n' });
  await run();
  expect(lastCall().body).toContain('Indent with tabs.');
  expect(lastCall().body.includes('A private thought.')).toBe(false);
});
