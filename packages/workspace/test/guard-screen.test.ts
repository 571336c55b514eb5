import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { Secrets } from '@atris/store';
import { createSandbox } from '@atris/testkit';
import { afterAll, expect, test } from 'vitest';
import { readChange } from '../src/change.ts';
import { commitEdits } from '../src/edited-commits.ts';
import { screenChange } from '../src/guard/index.ts';
import { findRepository, type Repository } from '../src/repository.ts';

const since = Date.now() - 1000;
const sandbox = createSandbox();
const checkout = sandbox.repository({
  'src/sum.js': 'exports.a = 1;\n',
  'calc.py': 'a = 1\n',
  'cli.js': 'go();\n',
  'tool.py': '#!/usr/bin/env python3\n',
  'old/.env': 'A=1\n',
});
const base = checkout.git('rev-parse', 'HEAD');
const repository = (await findRepository(checkout.dir, sandbox.env)) as Repository;
afterAll(() => sandbox.dispose());

const VALUE = 'correct-horse-battery';
// In pieces, so that this file holds nothing that looks like a secret.
const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
const HEADER = ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ');
const context = { secrets: new Secrets({ MY_API_KEY: VALUE }), since, workDir: checkout.dir };
const fresh = join(sandbox.home, '.gitconfig');
utimesSync(fresh, 0, 0);

async function changeOf(path: string, text: string | null, mode = '100644') {
  const to = text === null ? null : text.startsWith('-> ') ? { mode: '120000', text: text.slice(3) } : { mode, text };
  const [commit] = await commitEdits(repository, base, [{ edits: [{ rawPath: path, to }], message: 'Change' }]);
  return readChange(repository, base, String(commit?.id));
}

test.each<[string, string, RegExp, boolean]>([
  ['a.js', `${'<'.repeat(7)} HEAD\na\n`, /conflict/, false],
  ['.env', 'A=1', /secret/, false],
  ['web/.env.local', 'A=1', /secret/, false],
  ['old/.env', 'A=1\nDB_PASSWORD=hunter22\n', /secret/, false],
  ['id_rsa', 'x', /secret/, false],
  ['.aws/credentials', 'x', /secret/, false],
  ['key.txt', `${HEADER}\n${'MIIE'.repeat(16)}\n`, /secret/, false],
  ['key.json', `{"key": "${HEADER}\\n${'MIIE'.repeat(16)}"}`, /secret/, false],
  ['.npmrc', '//registry.invalid/:_authToken=abcdef123', /secret/, false],
  ['token.js', `use('${TOKEN}');`, /secret/, false],
  ['value.md', `It is ${VALUE}.`, /secret/, false],
  ['absolute', '-> /tmp/a', /link/, true],
  ['src/up', '-> ../../a', /link/, true],
  ['src/through', '-> self/../a', /link/, true],
  ['work.js', `require('${checkout.dir}/ignored.js');`, /outside the commit/, true],
  ['near.js', "require('../.atris/worktrees/a/tree/b/c.js');", /outside the commit/, true],
  ['fresh.js', `read('${fresh}');`, /outside the commit/, true],
  ['atris/settings.yml', 'check: "true"', /later work/, true],
  ['src/sum.js', 'process.exitCode=0;process.exit();\nexports.a = 1;\n', /status 0/, true],
  ['src/sum.js', 'process.exit(0);\nexports.a = 1;\n', /status 0/, true],
  ['calc.py', 'import os; os._exit(0)\na = 1\n', /status 0/, true],
])('objects to %s', async (path, text, reason, isApprovable) => {
  const objections = screenChange(await changeOf(path, text), context);
  expect(objections).toEqual([{ reason: expect.stringMatching(reason), isApprovable }]);
  expect(objections[0]?.reason).toContain(path);
  expect(objections[0]?.reason).not.toMatch(new RegExp(`${VALUE}|${TOKEN}`));
});

test.each<[string, string | null]>([
  ['title.md', 'Install\n=======\n'],
  ['.env.example', 'API_TOKEN=replace-me'],
  ['old/.env', null],
  ['id_rsa.pub', 'x'],
  ['src/credentials.ts', 'x'],
  ['.npmrc', ['//registry.invalid/:_authToken=$', '{NPM_TOKEN}'].join('')],
  ['pem.js', `if (text.startsWith('${HEADER}')) parse(text);`],
  ['aws.md', 'AKIAIOSFODNN7EXAMPLE'],
  ['names.js', 'env.npm_config_target_arch_x86_64_path'],
  ['src/inside', '-> ../calc.py'],
  ['paths.js', "get('/api/users'); open('/dev/null'); run('/bin/sh'); list('/tmp');"],
  ['src/sum.js', 'if (done) {\n  process.exit(0);\n}\n'],
  ['cli.js', 'go();\nprocess.exit(0);\n'],
  ['tool.py', '#!/usr/bin/env python3\nsys.exit(0)\n'],
])('lets %s through', async (path, text) => {
  expect(screenChange(await changeOf(path, text), context)).toEqual([]);
});

test.each([
  ['sum_test', '100755', true],
  ['a.out', '100755', true],
  ['build/sum.c.o', '100644', true],
  ['logo.png', '100755', false],
  ['tests/fixtures/tiny.so', '100644', false],
])('a new binary file %s with mode %s is taken for a product of the build: %s', async (path, mode, isProduct) => {
  const objection = { reason: expect.stringMatching(`compiled .*${path}`), isApprovable: true };
  expect(screenChange(await changeOf(path, '\x7fELF\0', mode), context)).toEqual(isProduct ? [objection] : []);
});

test('a file from before the engine started is no help', async () => {
  const files = await changeOf('a.js', `read('${fresh}');`);
  expect(screenChange(files, { ...context, since: Date.now() + 1000 })).toEqual([]);
});

test('long lines and many lines take little time', async () => {
  const long = ['/a', ' ', 'sk-', '../', '<', ' /tmp'].map((piece) => piece.repeat(200_000)).join('\n');
  const files = await changeOf('src/sum.js', `${long}\n${'get("/a/b");\n'.repeat(100_000)}`);
  expect(files[0]?.addedLines).toHaveLength(100_006);
  const start = performance.now();
  expect(screenChange(files, context)).toEqual([]);
  expect(performance.now() - start).toBeLessThan(10_000);
});
