import { execFileSync } from 'node:child_process';
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import fast from '../src/index.ts';
import { invokesGit } from '../src/tools/invokes-git.ts';
import { EDIT, project, UNRESTRICTED, use } from './setup.ts';

test('builds with the allowed commands, and goes on after a refusal', async () => {
  const { dir, run } = project();
  const access = { mode: 'edit', commands: [{ command: 'cat', anyArguments: true }] };
  const write = { path: 'new/b.txt', content: 'made' };
  const result = await run([{ write }, { shell: 'rm a.txt' }, { shell: 'cat new/b.txt' }, { shell: 'cat no' }], {
    access,
  });
  expect(result).toMatchObject({ status: 'ok', denied: [{ tool: 'run', command: 'rm a.txt' }] });
  expect(result.results[2]).toBe('Exit code 0.\nmade');
  expect(result.results[3]).toMatch(/Exit code 1.\nstderr:\ncat/);
  expect(existsSync(join(dir, 'a.txt'))).toBe(true);
});

test('offers only what the access allows, and refuses the rest', async () => {
  const { dir, run } = project();
  const result = await run([{ write: { path: 'b', content: '' } }, { shell: 'touch b' }]);
  expect(result.requests[0].tools).toEqual(['read', 'list', 'search']);
  expect(result.denied).toEqual([{ tool: 'write b' }, { tool: 'run', command: 'touch b' }]);
  expect(existsSync(join(dir, 'b'))).toBe(false);
  expect((await run([], { access: EDIT })).requests[0].tools).toEqual(['read', 'list', 'search', 'edit', 'write']);
});

test("calls the host's tools", async () => {
  const tools = [{ name: 'recall', description: '', inputSchema: {}, call: async ({ topic }) => `about ${topic}` }];
  const inProcess = { ...fast.inProcess, run: (request, host) => fast.inProcess.run(request, { ...host, tools }) };
  const { results } = await project().run([use('recall', { topic: 'x' })], { engine: { ...fast, inProcess } });
  expect(results).toEqual(['about x']);
});

test('no tool leaves the folder', async () => {
  const { sandbox, dir, run } = project();
  const outside = join(sandbox.root, 'outside');
  writeFiles(outside, { file: 'private' });
  symlinkSync(join(outside, 'file'), join(dir, 'to-file'));
  symlinkSync(outside, join(dir, 'to-folder'));
  symlinkSync(join(outside, 'absent'), join(dir, 'dangling'));
  const paths = [
    '../outside/file',
    join(outside, 'file'),
    'to-file',
    'to-folder',
    'to-folder/file',
    'to-folder/x/y',
    'dangling',
  ];
  const input = { pattern: '.', content: 'changed', old: 'private', new: 'changed' };
  const steps = paths.flatMap((path) =>
    ['read', 'list', 'search', 'edit', 'write'].map((tool) => use(tool, { ...input, path })),
  );
  const refused = await run(steps, { access: UNRESTRICTED });
  expect(refused.denied).toHaveLength(steps.length);

  symlinkSync('a.txt', join(dir, 'inner'));
  linkSync(join(outside, 'file'), join(dir, 'node_modules'));
  const { results } = await run(
    [
      use('list', {}),
      use('search', { pattern: 'private|two' }),
      use('write', { path: 'to-folder/../escaped', content: '' }),
      use('write', { path: 'node_modules', content: 'changed' }),
      use('write', { path: '.git/config', content: '' }),
    ],
    { access: UNRESTRICTED },
  );
  expect(results.slice(0, 2)).toEqual(['a.txt\ninner', 'a.txt:2: two\ninner:2: two']);
  expect(results.slice(3)).toEqual([expect.stringContaining('hard links'), expect.stringContaining('may not write')]);
  expect(existsSync(join(sandbox.root, 'escaped'))).toBe(false);
  expect(readdirSync(outside)).toEqual(['file']);
  expect(readFileSync(join(outside, 'file'), 'utf8')).toBe('private');
});

test('a FIFO blocks nothing', async () => {
  const { dir, run } = project();
  execFileSync('mkfifo', [join(dir, 'pipe'), join(dir, '.gitignore')]);
  const input = { path: 'pipe', pattern: 'x', content: 'x', old: 'x', new: 'y' };
  const steps = ['read', 'search', 'edit', 'write'].map((tool) => use(tool, input));
  const { results } = await run([...steps, use('search', { pattern: 'one' })], { access: EDIT });
  expect(results).toEqual([...steps.map(() => 'Error: That is not a regular file.'), 'a.txt:1: one']);
});

test('read numbers lines, and takes a range', async () => {
  const steps = [{ start: '2', end: 2 }, { end: null }, { start: 9 }, { path: 3 }].map((input) =>
    use('read', { path: 'a.txt', ...input }),
  );
  expect((await project().run(steps)).results).toEqual([
    '2\ttwo',
    '1\tone\n2\ttwo\n3\tthree',
    'Error: The file has only 3 lines.',
    expect.stringContaining('Wrong arguments'),
  ]);
});

test('long output is cut, with the way to the rest', async () => {
  const { dir, run } = project({ long: 'line\n'.repeat(9000), wide: `${'x'.repeat(2000)}end` });
  writeFiles(dir, Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`many/${1000 + index}`, ''])));
  const cut = [use('read', { path: 'long' }), use('read', { path: 'wide' }), use('list', { path: 'many' })];
  const rest = [use('read', { path: 'wide', column: 2001 }), use('list', { path: 'many', start: 501 })];
  const steps = [...cut, ...rest, use('search', { pattern: 'line' }), { shell: 'cat long; echo last' }];
  const { results } = await run(steps, { access: UNRESTRICTED });
  const [, shown, next] = results[0].match(/(\d+)\tline\n\[.*start (\d+)\.\]$/);
  expect(Number(next)).toBe(Number(shown) + 1);
  expect(results.slice(1)).toEqual([
    expect.stringContaining('column 2001'),
    expect.stringContaining('start 501'),
    '1\tend',
    'many/1500',
    expect.stringContaining('More matches were cut'),
    expect.stringMatching(/characters were cut.*last$/s),
  ]);
  for (const result of results) expect(result.length).toBeLessThan(16_500);
});

test('search skips ignored, binary and huge files', async () => {
  const { dir, run } = project({ '.gitignore': '*.log\nbuilt/\n', 'src/.gitignore': '!kept.log\n' });
  const names = ['src/a', 'src/b.log', 'src/kept.log', 'built/c', 'node_modules/d'];
  writeFiles(dir, Object.fromEntries(names.map((name) => [name, 'needle'])));
  writeFiles(dir, { binary: 'needle\0', huge: 'needle\n'.repeat(200_000) });
  const { results } = await run(
    ['.', 'src', 'built'].map((path) => use('search', { pattern: 'NEED+', ignoreCase: true, path })),
  );
  const inSource = 'src/a:1: needle\nsrc/kept.log:1: needle';
  expect(results).toEqual([inSource, inSource, 'built/c:1: needle']);
});

test("search in a subfolder skips what the repository's rules ignore, unless that is the folder itself", async () => {
  const { dir, run } = project({ '.gitignore': '*.key\nbuilt/\n' });
  const names = ['src/a', 'src/b.key', 'src/private', 'built/c'];
  writeFiles(dir, { ...Object.fromEntries(names.map((name) => [name, 'needle'])), '.git/info/exclude': 'private\n' });
  const search = async (folder) =>
    (await run([use('search', { pattern: 'needle' })], { cwd: join(dir, folder) })).results;
  expect(await Promise.all(['.', 'src', 'built'].map(search))).toEqual([
    ['src/a:1: needle'],
    ['a:1: needle'],
    ['c:1: needle'],
  ]);
});

test('search skips `.env` files that no rule of the project ignores', async () => {
  const { run } = project({ '.env': 'needle', '.env.local': 'needle', '.env.example': 'needle' });
  expect((await run([use('search', { pattern: 'needle' })])).results).toEqual(['.env.example:1: needle']);
});

test('a pathological or broken pattern is an error for the model', async () => {
  const { run } = project({ a: `${'a'.repeat(80)}!` });
  const { results } = await run([use('search', { pattern: '(a+)+$' }), use('search', { pattern: '(' })]);
  expect(results).toEqual([expect.stringContaining('took too long'), expect.stringContaining('Invalid regular')]);
});

test.each([
  ['\uFEFFa\r\nb\r\nc\r\n', 'b\nc', '$&\nx\ny', '\uFEFFa\r\n$&\r\nx\r\ny\r\n'],
  ['a\r\nb\r\nc\nd\n', '\nb', '', 'a\r\nc\nd\n'],
  ['a\r\nb\nc\n', 'b', 'x\ny', 'a\r\nx\ny\nc\n'],
])('edit keeps the BOM and line endings of %j', async (before, old, replacement, after) => {
  const { dir, run } = project({ file: before });
  await run([use('edit', { path: 'file', old, new: replacement })], { access: EDIT });
  expect(readFileSync(join(dir, 'file'), 'utf8')).toBe(after);
});

test('edit refuses what is absent, ambiguous or not UTF-8', async () => {
  const { dir, run } = project({ file: 'aaa' });
  writeFileSync(join(dir, 'latin'), 'café', 'latin1');
  const inputs = [{ old: 'b' }, { old: 'aa' }, { old: 'caf', path: 'latin' }];
  const { results } = await run(
    inputs.map((input) => use('edit', { path: 'file', new: 'x', ...input })),
    { access: EDIT },
  );
  expect(results).toEqual(
    ['not in the file', 'more than once', 'not UTF-8'].map((text) => expect.stringContaining(text)),
  );
  expect(readFileSync(join(dir, 'file'), 'utf8')).toBe('aaa');
});

test.each([UNRESTRICTED, { mode: 'edit', commands: [{ command: 'git', anyArguments: true }] }])(
  'never runs git with $mode access',
  async (access) => {
    const { dir, run } = project();
    expect((await run([{ shell: 'git tag made' }], { access })).denied).toEqual([
      { tool: 'git tag made (fast never runs git)' },
    ]);
    expect(readdirSync(join(dir, '.git/refs/tags'))).toEqual([]);
  },
);

test('recognises git however the line starts it, and not as a mere word', () => {
  const starts = ['ls && git add .', 'A=1 /usr/bin/git log', 'echo "$(git log)"', 'echo `git log`', "sh -c 'git log'"];
  const hidden = ['g"i"t log', '\\git log', 'env -i git log', 'ls | xargs git add', 'find . -exec git add {} +'];
  const odd = ['if git diff; then ls; fi', '>out git log', 'git>out', 'G=git; $G log', 'ls\ngit log'];
  const mentions = ['grep -r git src', 'cat .gitignore', 'npm test -- src/git', 'npx vitest git.test.ts', 'ls .git'];
  expect([...starts, ...hidden, ...odd].filter((line) => !invokesGit(line))).toEqual([]);
  expect(mentions.filter(invokesGit)).toEqual([]);
});

test('the key reaches no command, tool output or message', async () => {
  const key = 'dummy-key-0123456789';
  const { dir, run } = project({ 'secrets.txt': `KEY=${key}\n` });
  const options = {
    access: UNRESTRICTED,
    config: { apiKeyEnv: 'MY_KEY' },
    env: { MY_KEY: key, COPY: key, KEPT: 'yes' },
  };
  const reads = [
    { shell: "cat 'secrets.txt'" },
    use('read', { path: 'secrets.txt' }),
    use('search', { pattern: '^KEY' }),
  ];
  const result = await run([...reads, { shell: 'env > seen' }, { status: 401, message: `Bad key ${key}` }], options);
  expect(readFileSync(join(dir, 'seen'), 'utf8')).toContain('KEPT=yes');
  expect(readFileSync(join(dir, 'seen'), 'utf8')).not.toContain(key);
  for (const text of [...result.results.slice(0, 3), result.message]) expect(text).toContain('[hidden key]');
  expect(JSON.stringify([result.events, result.results])).not.toContain(key);
});

test('write keeps what the model cannot see: line endings, a BOM, other encodings and the key', async () => {
  const { dir, run } = project({ dos: '\uFEFFa\r\nb\r\n', '.env': 'KEY=dummy-key-1234\n' });
  writeFileSync(join(dir, 'latin'), 'caf\xe9\n', 'latin1');
  const contents = { dos: 'a\nc\n', latin: 'caf\uFFFD\nmore\n', '.env': 'KEY=[hidden key]\nMORE=1\n' };
  const steps = Object.entries(contents).map(([path, content]) => use('write', { path, content }));
  const { results } = await run(steps, { access: EDIT, env: { ATRIS_FAST_API_KEY: 'dummy-key-1234' } });

  expect(results).toEqual(['Wrote dos.', expect.stringContaining('not UTF-8'), expect.stringContaining('Use edit')]);
  expect(readFileSync(join(dir, 'dos'), 'utf8')).toBe('\uFEFFa\r\nc\r\n');
  expect(readFileSync(join(dir, 'latin'), 'latin1')).toBe('caf\xe9\n');
  expect(readFileSync(join(dir, '.env'), 'utf8')).toBe('KEY=dummy-key-1234\n');
});
