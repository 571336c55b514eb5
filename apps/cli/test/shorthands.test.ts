import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

test('the help begins with the four verbs, and has one line for each first word', async () => {
  const { stdout } = await setUp().atris(['--help']);
  const names = [...stdout.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(([, name]) => name);
  expect(names.slice(0, 4)).toEqual(['ask', 'do', 'build', 'fan']);
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(['task', 'member', 'skill', 'plugins', 'worker']));
  expect(stdout).not.toMatch(/^ {2}[a-z]+ *$/m);
});

test('a bare topic lists what it is about', async () => {
  const { atris, json } = setUp();
  expectRefusal(await atris(['mission', 'strat', 'a goal']), 2, /Did you mean mission start/);
  const lists = await Promise.all([json(['mission']), json(['member']), json(['roster'])]);
  expect(lists).toMatchObject([{ missions: [] }, { members: [] }, { warnings: [] }]);
});

test('collect takes a run by its id, and with none the one that started last', async () => {
  const { atris, repo } = setUp();
  expectRefusal(await atris(['collect']), 2, /There is no run in .*\.meta-runs/);
  const run = (id, day) => ({
    [`${id}/run.json`]: JSON.stringify({ run_id: id, status: 'ok', providers: '', started_at: `2031-01-0${day}` }),
    [`${id}/prompt.txt`]: 'Hi',
  });
  writeFiles(join(repo.dir, '.meta-runs'), { ...run('a', 1), ...run('m', 3), ...run('z', 2), '.gitignore': '*' });
  const notes = await Promise.all([atris(['collect']), atris(['collect', 'a'])]);
  expect(notes.map(({ stdout }) => /^run_id: "?(\w)/m.exec(stdout)?.[1])).toEqual(['m', 'a']);
});

test('prune names what rules have set aside, and leaves it', async () => {
  const { atris, sandbox } = setUp();
  const folder = join(sandbox.home, '.atris/set-aside');
  writeFiles(folder, { 'turn/1/src/a.txt': 'my edit' });
  for (const _ of ['before', 'after'])
    expect((await atris(['runs', 'prune', '--days', '0'])).stdout).toContain(`Kept 1 file in ${folder}`);
});
