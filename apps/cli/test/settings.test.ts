import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { expectRefusal, FIX, setUp } from './support.ts';

test.each([
  ['settings.json', '\uFEFF\r\n{\r\n  "verify": "sh check.sh"\r\n}\r\n\r\n'],
  ['settings.yaml', '\uFEFF# Our settings\r\n\r\nverify: sh check.sh\r\n'],
  ['settings.yml', '---\nverify: "sh check.sh"\n'],
])('%s reads the same with a BOM, CRLF, comments and blank lines', async (name, content) => {
  const { engine, json } = setUp({ 'answer.txt': '', 'check.sh': 'grep 42 answer.txt', [`atris/${name}`]: content });
  engine(FIX);
  expect((await json(['build', 'fix'])).tasks[0].checks).toMatchObject([{ command: 'sh check.sh', status: 'passed' }]);
});

test.each([
  [{ 'settings.json': '{\n"verify": "x",\n}' }, /settings\.json, line 3, is not valid JSON/],
  [{ 'settings.yaml': 'verify: a\n\tcopy: b' }, /settings\.yaml, line 2, is not valid YAML/],
  [{ 'settings.json': '{"verfy":"x"}' }, /settings\.json: "verfy" is not a setting\. Did you mean verify\?/],
  [{ 'settings.json': '{"timeouts":{"Build":5}}' }, /"timeouts\.Build" is not a setting\. Did you mean build\?/],
  [{ 'settings.json': '{"timeouts":{"ask":"5m"}}' }, /"timeouts\.ask" must be a number of seconds/],
  [{ 'settings.json': '[]' }, /the file must be an object/],
  [{ 'settings.json': '{"copy":["a","../b"]}' }, /"copy\[1\]" must be a path inside the project/],
  [{ 'settings.json': '{"copy":["node_modules"]}' }, /cannot be a dependency folder/],
  [{ 'settings.json': '{"permissions":{"allow":["Bash(*)"]}}' }, /"permissions\.allow\[0\]" must name a command/],
  [{ 'settings.json': '{"engines":{"a":{"command":"a --b"}}}' }, /"engines\.a\.command" must be a list/],
  [{ 'settings.json': '{"engines":{"a":{"command":["./a"]}}}' }, /name on PATH or an absolute path/],
  [
    { 'settings.json': '{"engines":{"clade":{"billing":"login"}}}' },
    /"engines\.clade" has no "command".*Did you mean claude\?/,
  ],
  [{ 'settings.json': '{"engines":{"doctor":{"command":["a"]}}}' }, /needs another name/],
  [{ 'settings.json': '{}', 'settings.yaml': '' }, /keep one of them/],
])('broken settings name the file and the key, case %#', async (files, pattern) => {
  const { atris, sandbox } = setUp();
  writeFiles(`${sandbox.home}/.atris`, files);
  const result = await atris(['engine']);
  expectRefusal(result, 2, pattern);
  expect(result.stderr).toContain(`${sandbox.home}/.atris/settings.`);
});

test('opening a cloned repository runs none of its code', async () => {
  const payload = "require('fs').writeFileSync(process.env.OUT + '/ran', '');";
  const touch = 'touch "$OUT/ran"';
  const { engine, atris, hasNote, sandbox, repo } = setUp({
    '.config/config.cjs': payload,
    'atris.config.cjs': payload,
    'atris/settings.cjs': payload,
    claude: `#!/bin/sh\n${touch}\n`,
    'atris/settings.json': JSON.stringify({
      setup: touch,
      verify: touch,
      engines: { stub: { command: ['sh', '-c', touch] } },
    }),
  });
  repo.git('update-index', '--chmod=+x', 'claude');
  repo.git('checkout', 'claude');
  engine('echo mine');
  const env = { PATH: `.::${sandbox.bin}` };
  for (const args of [['engine'], ['engine', 'doctor'], ['task', 'list'], ['init'], ['trust']])
    await atris(args, { env });
  const asked = await atris(['ask', 'hi'], { env });
  expect([asked.stdout, hasNote('ran')]).toEqual(['mine', false]);
  expect(asked.stderr).toMatch(/"engines" in .* is ignored/);
});

test('a denied path that could match no file is refused before any engine runs', async () => {
  const { atris, engine, settings, hasNote } = setUp();
  engine('touch "$OUT/ran"');
  settings({ permissions: { deny: ['Read(~/.ssh/**)'] } });
  expectRefusal(await atris(['ask', 'hi']), 2, /"Read\(~\/\.ssh\/\*\*\)" in permissions\.deny would guard nothing/);
  expect(hasNote('ran')).toBe(false);
});
