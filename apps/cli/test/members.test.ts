import { expect, test } from 'vitest';
import { GREEN_PROJECT, setUpPipeline } from './pipeline-support.ts';
import { expectRefusal } from './support.ts';

const card = (name, text) => ({ [`atris/team/${name}/MEMBER.md`]: text });
const TEAM = {
  ...GREEN_PROJECT,
  ...card('scout', '\ufeff---\r\nRole: Builder of maps\r\nstatus: active\r\n---\r\n\r\nYou are the scout.\r\n'),
  ...card('second', '---\nrole: Code Critic\n---\nYou criticise.\n'),
  ...card('prejudge', 'You are the maker.\n'),
  ...card('owner', '---\ntype: Human\n---\n'),
  ...card('_draft', 'Not yet.\n'),
};

test('a job comes from whole words of the name, then of the role, unless the roster says otherwise', async () => {
  const { json, roster } = setUpPipeline({ worker: ':' }, TEAM);
  const picks = async () =>
    Object.fromEntries((await json(['team'])).members.map(({ name, kind, pick }) => [name, [kind, pick]]));
  expect(await picks()).toEqual({
    owner: ['build', { job: 'build' }],
    prejudge: ['build', { job: 'build' }],
    scout: ['search', { job: 'search' }],
    second: ['review', { job: 'review' }],
  });
  roster('## team\n- Prejudge: search\n- second: worker, max: 2 min\n');
  expect(await picks()).toMatchObject({
    prejudge: ['search', { job: 'search' }],
    second: ['review', { engine: 'worker', timeout: 120 }],
  });
});

test('a member asks or builds by its job, with its persona once, and --engine wins', async () => {
  const { json, roster, prompts } = setUpPipeline(
    { worker: 'echo two >> notes.txt; echo Done.', reader: 'echo Here.' },
    TEAM,
  );
  roster('## build\n- worker\n## team\n- scout: reader\n');
  expect(await json(['member', 'run', 'Scout', 'where is it?'])).toMatchObject({
    exitCode: 0,
    engine: 'reader',
    text: 'Here.',
  });
  expect((await json(['member', 'run', 'scout', 'where is it?', '-e', 'worker'])).access).toBe('snapshot');
  const { tasks } = await json(['member', 'run', 'prejudge', 'Add a line', '--land', 'branch', '--no-pipeline']);
  expect(tasks).toMatchObject([{ delivered: true, branch: 'member/prejudge-add-a-line' }]);
  expect([prompts('reader')[0].match(/the scout/g), prompts('worker')[1].match(/the maker/g)]).toEqual([
    ['the scout'],
    ['the maker'],
  ]);
});

test.each(['scout', 'second', 'prejudge'])('parking %s is repeatable, and touches nothing else', async (name) => {
  const { atris, json, read } = setUpPipeline({ worker: 'echo Here.' }, TEAM);
  const path = `atris/team/${name}/MEMBER.md`;
  for (const note of ['first', 'a "second": note']) await atris(['team', 'park', name, '--note', note]);
  expect((await json(['team'])).members.map((member) => member.name)).not.toContain(name);
  expect((await json(['team', '--all'])).members.find((member) => member.name === name).parkedNote).toBe(
    'a "second": note',
  );
  for (const _ of [1, 2]) await atris(['team', 'unpark', name]);
  expect(read(path)).toBe(TEAM[path].replace('status: active\r\n', ''));
});

test('a bad card, an unknown member and a human each get a clear error', async () => {
  const { atris, json } = setUpPipeline(
    { worker: ':' },
    { ...TEAM, ...card('broken', '---\nrole: x\nYou never closed it.\n') },
  );
  expectRefusal(await atris(['member', 'run', 'broken', 'go']), 2, /MEMBER.md, line 1: the front matter never closes/);
  expectRefusal(await atris(['member', 'run', 'scuot', 'go']), 2, /Did you mean scout\?/);
  expectRefusal(await atris(['member', 'run', 'owner', 'go']), 2, /is a human/);
  expect(await json(['team'])).toMatchObject({ exitCode: 0, problems: [expect.stringContaining('broken')] });
});
