import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { expectRefusal, FIX, setUp } from './support.ts';

const INSTALL = ['skill', 'install', '--engine', 'claude'];

test('it writes the skill and nothing else, offers the allowlist, and keeps an edited copy', async () => {
  const { atris, json, sandbox } = setUp();
  const home = join(sandbox.home, '.claude');
  const path = join(home, 'skills/atris/SKILL.md');
  expect([(await atris([...INSTALL, '--dry-run'])).stdout, existsSync(home)]).toEqual([
    expect.stringContaining(`would write ${path}`),
    false,
  ]);
  expect((await atris(INSTALL)).stdout).toContain('"mcp__atris__ask"');
  expect(readdirSync(home)).toEqual(['skills']);
  expect((await json(INSTALL)).skills).toMatchObject([{ path, state: 'current' }]);
  appendFileSync(path, 'Mine.\n');
  expect((await json(INSTALL)).skills).toMatchObject([{ state: 'kept' }]);
  expect(readFileSync(path, 'utf8')).toMatch(/Mine\.\n$/);
});

test('it follows a moved folder, and says what it cannot do', async () => {
  const { atris, json, sandbox } = setUp();
  expectRefusal(await atris(['skill', 'install']), 3, /No agent that reads skills/);
  expectRefusal(await atris(['skill', 'install', '-e', 'nobody']), 2, /"nobody"/);
  writeFiles(sandbox.home, { '.claude': 'a file' });
  const env = { CODEX_HOME: join(sandbox.root, 'moved') };
  expect(await json([...INSTALL, '-e', 'codex'], { env })).toMatchObject({
    exitCode: 1,
    skills: [{ state: 'failed' }, { state: 'written', path: join(env.CODEX_HOME, 'skills/atris/SKILL.md') }],
  });
});

test('every command in the skill works', async () => {
  const { atris, json, engine } = setUp();
  engine(FIX);
  const [{ path }] = (await json(INSTALL)).skills;
  const commands = [...readFileSync(path, 'utf8').matchAll(/`atris ([^`]+)`/g)].map(([, words]) => words.split(' '));
  expect(commands.length).toBeGreaterThan(5);
  const { id } = await json(['fan', 'hi', '-p', 'stub']);
  for (const words of commands) {
    const { exitCode, stderr } = await atris(words.map((word) => word.replace('<id>', id).replace(/"<.*>"/, 'fix it')));
    expect(exitCode, `${words.join(' ')}: ${stderr}`).toBe(0);
  }
});
