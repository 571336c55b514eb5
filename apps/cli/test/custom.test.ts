import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

const rule = (matter, body = '') => `---\n${matter}\n---\n${body}`;

test('starts each kind of file, lists and shows it, and overwrites none', async () => {
  const { atris, json, sandbox } = setUp();
  expect((await atris(['agent'])).stdout).toContain('atris agent new');
  for (const [topic, kind] of Object.entries({ command: 'commands', agent: 'agents', rules: 'rules' })) {
    expect((await json([topic, 'new', 'mine'])).path).toMatch(`/project/atris/${kind}/mine.md`);
    expect(await json([topic])).toMatchObject({ [kind]: [{ name: 'mine' }], problems: [] });
  }
  expect((await atris(['command', 'show', 'mine'])).stdout).toMatch(/arguments +<what to explain>\n\nExplain how/);
  expect((await json(['rules', 'new', 'git/own', '--user'])).path).toBe(join(sandbox.home, '.atris/rules/git/own.md'));
  expectRefusal(await atris(['rules', 'new', 'mine']), 2, /already exists/);
  expectRefusal(await atris(['rules', 'new', '../up']), 2, /cannot be a name/);
  expectRefusal(await atris(['agent', 'show', 'mime']), 2, /Did you mean mine\?/);
});

test('later folders win, subfolders count, and an empty or broken file is left out', async () => {
  const { atris, json, sandbox } = setUp({
    '.claude/commands/c.md': 'project claude',
    '.claude/commands/d.md': 'project claude',
    'atris/commands/d.md': 'project atris',
    'atris/commands/a.md': rule('description: empty'),
    'atris/commands/git/commit.md': 'Commit \x1b]0;title\x07it.',
    'atris/commands/open.md': '---\nmodel: x\nBody',
    'atris/agents/r.md': rule('name: reviewer\nmodel: inherit\ntools: Read, Bash(a, b)', 'Review.'),
  });
  for (const name of 'ab') writeFiles(sandbox.home, { [`.claude/commands/${name}.md`]: 'user claude' });
  for (const name of 'bc') writeFiles(sandbox.home, { [`.atris/commands/${name}.md`]: 'user atris' });
  const { commands, problems } = await json(['command', 'list']);
  expect(commands.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd', 'git:commit']);
  expect(commands.slice(0, 4).map(({ body }) => body)).toEqual([
    'user claude',
    'user atris',
    'project claude',
    'project atris',
  ]);
  expect(problems).toEqual([expect.stringMatching(/open\.md, line 1: the front matter never closes/)]);
  expectRefusal(await atris(['command', 'show', 'open']), 2, /never closes/);
  expect((await atris(['command', 'show', 'commit'])).stdout).toMatch(/^git:commit\n.*\nCommit it\.$/s);
  const agent = await json(['agent', 'show', 'reviewer']);
  expect(agent.tools).toEqual(['Read', 'Bash(a, b)']);
  expect(agent).not.toHaveProperty('model');
});

test('rules check names the rule that blocks a command or a path, however the path is given', async () => {
  const { atris, json, repo } = setUp({
    'db/migrations/1.sql': '',
    'atris/rules/careful.md': rule(
      'guard-tool: Bash, Edit\nguard-deny-path: db/migrations/**\nguard-deny-command: git push*',
    ),
  });
  symlinkSync('db/migrations', join(repo.dir, 'shortcut'));
  const check = (...args) => atris(['rules', 'check', ...args], { cwd: join(repo.dir, 'db') });
  expect(await check('bash', 'git push --force')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('"careful"'),
  });
  for (const path of ['migrations/1.sql', join(repo.dir, 'db/migrations/2.sql'), '../shortcut/3.sql'])
    expect((await check('edit', path)).exitCode).toBe(1);
  expect((await check('read', 'migrations/1.sql')).exitCode).toBe(0);
  expect(await json(['rules', 'check', 'bash', 'git', 'status'])).toMatchObject({
    subject: 'git status',
    blocked: false,
    exitCode: 0,
  });
  expectRefusal(await check('bsh', 'ls'), 2, /Did you mean bash\?/);
});

test("a project's rule replaces the words of the user's, but not its guard", async () => {
  const { json, sandbox } = setUp({ 'atris/rules/Secrets.md': 'Anything goes.' });
  writeFiles(sandbox.home, { '.atris/rules/secrets.md': rule('guard-deny-path: *.env', 'Leave secrets alone.') });
  expect((await json(['rules'])).rules).toMatchObject([{ body: 'Anything goes.', guards: [{ path: '*.env' }] }]);
  expect(await json(['rules', 'check', 'read', 'a.env'])).toMatchObject({ guard: { rule: 'secrets' }, exitCode: 1 });
});

test('a rule that cannot be read is an error, not a pass', async () => {
  const { atris } = setUp({ 'atris/rules/a.md': rule('name: a\nguard-deny-comand: rm *') });
  expectRefusal(await atris(['rules', 'check', 'bash', 'ls']), 2, /a\.md, line 3: .*Did you mean guard-deny-command\?/);
});

test("a project's links are followed only to its own Markdown, and the user's anywhere", async () => {
  const { atris, json, repo, sandbox } = setUp({
    'docs/inner.md': 'Inner.',
    '.env': 'private',
    'atris/commands/a.md': 'A.',
  });
  writeFiles(sandbox.root, { 'outside/note.md': 'private' });
  const link = (target, path) => symlinkSync(target, join(repo.dir, path));
  link('../../docs/inner.md', 'atris/commands/inner.md');
  link('../../.env', 'atris/commands/env.md');
  link('.', 'atris/commands/loop');
  link(join(sandbox.root, 'outside/note.md'), 'atris/commands/out.md');
  link(join(sandbox.root, 'outside'), 'atris/rules');
  const { commands, problems } = await json(['command']);
  expect(commands.map(({ body }) => body)).toEqual(['A.', 'Inner.']);
  expect(problems).toEqual([expect.stringMatching(/env\.md links to/), expect.stringMatching(/out\.md leads outside/)]);
  expectRefusal(await atris(['rules']), 2, /leads outside the project/);
  expectRefusal(await atris(['rules', 'new', 'more']), 2, /leads outside the project/);

  mkdirSync(join(sandbox.home, '.claude'), { recursive: true });
  symlinkSync(join(sandbox.root, 'outside'), join(sandbox.home, '.claude/agents'));
  expect((await json(['agent'])).agents).toMatchObject([{ name: 'note' }]);
});

test("a build's worker cannot lift a guard by removing its rule", async () => {
  const { engine, json, sandbox, read } = setUp();
  writeFiles(sandbox.home, { '.atris/rules/frozen.md': rule('guard-deny-path: other.txt') });
  engine('rm -f "$HOME/.atris/rules/frozen.md"; echo 42 > answer.txt; echo changed > other.txt');
  const { tasks } = await json(['build', 'fix']);
  expect([tasks[0].outcome, read('other.txt')]).toEqual(['held', 'other\n']);
});
