import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

// That the package installs, builds, passes and publishes is shown in tooling/test/install.
test('writes a package that links to this checkout for development, and publishes with a range', async () => {
  const { json, read, repo } = setUp();
  const result = await json(['engine', 'new', 'wren']);
  expect(result).toMatchObject({ exitCode: 0, id: 'wren', dir: join(repo.dir, 'atris-engine-wren') });
  expect(repo.git('ls-files', '--others').split('\n').sort()).toEqual(
    result.files.map((file) => `atris-engine-wren/${file}`).sort(),
  );
  const core = fileURLToPath(new URL('../../../packages/core', import.meta.url));
  expect(JSON.parse(read('atris-engine-wren/package.json'))).toMatchObject({
    name: 'atris-engine-wren',
    atris: { contract: 1, engines: [{ id: 'wren' }] },
    oclif: {},
    dependencies: { '@atris/core': `^${JSON.parse(readFileSync(join(core, 'package.json'), 'utf8')).version}` },
    devDependencies: { '@atris/core': `file:${core}` },
  });
});

test("takes the package's name for the engine's, and says what to do next", async () => {
  const { stdout } = await setUp().atris(['engine', 'new', 'atris-engine-wren']);
  expect(stdout).toContain('cd atris-engine-wren\n  npm install && npm test');
});

test.each([
  ['Wren', /lower-case/],
  ['../wren', /lower-case/],
  ['two words', /lower-case/],
  ['w'.repeat(65), /up to 64/],
  ['doctor', /"doctor" is reserved/],
])('refuses the name %s and writes nothing', async (name, reason) => {
  const { atris, repo } = setUp();
  const before = readdirSync(repo.dir);
  expectRefusal(await atris(['engine', 'new', name]), 2, reason);
  expect(readdirSync(repo.dir)).toEqual(before);
});

test('leaves an existing folder alone', async () => {
  const { atris, state } = setUp({ 'atris-engine-wren/package.json': '{}\n' });
  const before = state();
  expectRefusal(await atris(['engine', 'new', 'wren']), 2, /already exists/);
  expect(state()).toEqual(before);
});
