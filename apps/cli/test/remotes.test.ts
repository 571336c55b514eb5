import { join } from 'node:path';
import { writeFiles } from '@atris/testkit';
import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { outcomes, setUpQueue } from './queue-support.ts';
import { expectRefusal } from './support.ts';

function setUpRemote() {
  const machine = setUpQueue();
  const { repo, sandbox } = machine;
  const [bare, colleague] = ['remote.git', 'colleague'].map((name) => join(sandbox.root, name));
  repo.git('clone', '-q', '--bare', '.', bare);
  repo.git('remote', 'add', 'origin', bare);
  repo.git('clone', '-q', bare, colleague);
  const remote = (...args) => repo.git('-C', bare, ...args);
  remote('config', 'receive.denyNonFastForwards', 'true');
  const pushes = (name, text) =>
    `(unset GIT_DIR; cd "$OUT/colleague"; echo ${text} > ${name}; git add .; git commit -qm theirs; git push -q)`;
  return { ...machine, remote, pushes, bare };
}

// Each takes only the documented flags of its tool. The state to report is in $OUT/state.
const standIn = (words, flags, reply) => `#!/usr/bin/env node
const fs = require('node:fs');
const { positionals, values } = require('node:util').parseArgs({ allowPositionals: true, options: {
  ...Object.fromEntries(${JSON.stringify(flags)}.map((name) => [name, { type: 'string' }])),
  draft: { type: 'boolean' }, ${words === 'mr' ? "yes: { type: 'boolean' }" : ''} } });
const file = (name) => process.env.OUT + '/' + name;
if (positionals[0] !== '${words}') process.exit(2);
if (positionals[1] === 'create') {
  fs.writeFileSync(file('request'), JSON.stringify(values));
  console.log('https://forge.invalid/1');
} else {
  const isDraft = Boolean(JSON.parse(fs.readFileSync(file('request'))).draft);
  const state = fs.existsSync(file('state')) && fs.readFileSync(file('state'), 'utf8');
  console.log(JSON.stringify(${reply}));
}
`;
const FORGES = {
  gh: standIn(
    'pr',
    ['head', 'base', 'title', 'body', 'json'],
    "{ url: 'https://forge.invalid/1', state: (state || 'open').toUpperCase(), isDraft }",
  ),
  glab: standIn(
    'mr',
    ['source-branch', 'target-branch', 'title', 'description', 'output'],
    "{ web_url: 'https://forge.invalid/1', state: state || 'opened', draft: isDraft }",
  ),
};

test('--land branch proves the work, stacks what comes after it, and moves nothing', async () => {
  const { add, build, atris, json, repo, tips } = setUpQueue();
  await add('echo a > a.txt', 'echo b > b.txt', { run: 'cat a.txt b.txt > c.txt', after: 'PRO-1,PRO-2' });
  const built = await build('--ready', '--land', 'branch');
  expect([built.exitCode, outcomes(built), tips()]).toEqual([0, ['held', 'held', 'held'], []]);
  expect(repo.git('show', `${built.tasks[2].branch}:c.txt`)).toBe('a\nb');
  expectRefusal(await atris(['land', 'PRO-3']), 2, /comes after PRO-1/);
  for (const id of ['PRO-1', 'PRO-2', 'PRO-3']) expect(outcomes(await json(['land', id]))).toEqual(['merged']);
  expect(repo.git('show', 'main:c.txt')).toBe('a\nb');
});

describe('--land push', () => {
  test('integrates a remote that moves during the check, and checks again', async () => {
    const { build, remote, repo, pushes } = setUpRemote();
    repo.commit({ unpushed: '' });
    const check = `if [ -e mine.txt ] && mkdir "$OUT/once"; then ${pushes('theirs.txt', 'x')}; fi`;
    const { tasks, exitCode } = await build('Work\nRUN touch mine.txt', '--land', 'push', '--verify', check);
    const tip = remote('rev-parse', 'main');
    expect(tasks).toMatchObject([{ outcome: 'pushed', commit: tip, checks: [{ commit: tip }] }]);
    expect([exitCode, repo.git('rev-parse', 'main')]).toEqual([0, tip]);
    expect(remote('ls-tree', '--name-only', 'main')).toMatch(/mine\.txt.*theirs\.txt.*unpushed/s);
  });

  test('pushes nothing that fails together with what the remote has gained', async () => {
    const { build, remote, pushes, tips } = setUpRemote();
    const built = await build(`Work\nRUN echo claim > mine.txt; ${pushes('theirs.txt', 'claim')}`, '--land', 'push');
    expect([outcomes(built), remote('log', '-1', '--format=%s'), tips()]).toEqual([['failed'], 'theirs', []]);
  });

  test("holds what the remote refuses, with the remote's words", async () => {
    const { build, bare, sandbox, repo, tips } = setUpRemote();
    sandbox.program('pre-receive', '#!/bin/sh\necho Protected branch >&2; exit 1\n');
    repo.git('-C', bare, 'config', 'core.hooksPath', sandbox.bin);
    const { tasks } = await build('Work\nRUN touch mine.txt', '--land', 'push');
    expect([tasks[0].outcome, tips()]).toEqual(['held', []]);
    expect(tasks[0].reason).toContain('Protected branch');
  });
});

describe.each(Object.keys(FORGES))('--land pr through %s', (name) => {
  test('opens one with this change alone, and reads its state back', async () => {
    const { build, json, atris, remote, repo, sandbox, note } = setUpRemote();
    expectRefusal(await atris(['build', 'work', '--land', 'pr']), 2, /needs gh or glab/);
    sandbox.program(name, FORGES[name]);
    repo.commit({ unpushed: '' });
    const draft = await build('Add `one`; $(two)\nRUN touch 1.txt', '--land', 'pr', '--draft');
    expect(draft).toMatchObject({ exitCode: 0, tasks: [{ outcome: 'draft', pullRequest: 'https://forge.invalid/1' }] });
    const { branch, commit, checks } = draft.tasks[0];
    expect(Object.values(JSON.parse(note('request'))).slice(0, 3)).toEqual([branch, 'main', 'Add `one`; $(two)']);
    expect([remote('diff', '--name-only', 'main', branch), remote('rev-parse', branch), checks[0].commit]).toEqual([
      '1.txt',
      commit,
      commit,
    ]);

    expect(outcomes(await build('Work\nRUN touch 2.txt', '--land', 'pr'))).toEqual(['queued']);
    writeFiles(sandbox.root, { state: 'merged' });
    expect(outcomes(await json(['land', 'PRO-2']))).toEqual(['merged']);
    writeFiles(sandbox.root, { state: 'closed' });
    expect(outcomes(await json(['land', 'PRO-1']))).toEqual(['held']);
    const [byHand] = (await json(['land', 'PRO-1', '--land', 'merge'])).tasks;
    expect(byHand).toMatchObject({ outcome: 'merged', pullRequest: null });
  });
});

test('land fails when the forge does not say how a pull request stands', async () => {
  const { build, atris, sandbox } = setUpRemote();
  sandbox.program('gh', FORGES.gh);
  await build('Work\nRUN touch 1.txt', '--land', 'pr');
  sandbox.program('gh', '#!/bin/sh\necho not logged in >&2; exit 4\n');
  expectRefusal(await atris(['land', 'PRO-1']), 1, /gh pr view failed: not logged in/);
  sandbox.program('gh', '#!/bin/sh\necho Welcome\n');
  expectRefusal(await atris(['land', 'PRO-1']), 1, /in JSON/);
});

test('a pull request that land opens later is still a draft', async () => {
  const { build, json, sandbox } = setUpRemote();
  sandbox.program('gh', '#!/bin/sh\nexit 4\n');
  expect(outcomes(await build('Work\nRUN touch 1.txt', '--land', 'pr', '--draft'))).toEqual(['held']);
  sandbox.program('gh', FORGES.gh);
  expect(outcomes(await json(['land', 'PRO-1']))).toEqual(['draft']);
});

test('after Ctrl-C while a pull request is being opened, --resume opens it', async () => {
  const { atris, build, noted, sandbox } = setUpRemote();
  sandbox.program('gh', '#!/bin/sh\ntouch "$OUT/asked"; sleep 60\n');
  const stopped = atris(['build', 'Work\nRUN touch 1.txt', '--engine', 'stub', '--verify', 'true', '--land', 'pr']);
  await noted('asked');
  stopped.kill('SIGINT');
  expect((await stopped).exitCode).toBe(130);
  sandbox.program('gh', FORGES.gh);
  expect(outcomes(await build('--resume'))).toEqual(['queued']);
});

test('what comes after a merged pull request starts from the remote, and publishes nothing else', async () => {
  const { add, build, json, remote, repo, sandbox, pushes } = setUpRemote();
  sandbox.program('gh', FORGES.gh);
  repo.commit({ unpushed: '' });
  await add('echo a > a.txt', { run: 'cp a.txt b.txt', after: 'PRO-1' });
  const [{ branch }] = (await build('PRO-1', '--land', 'pr')).tasks;
  execaSync('sh', ['-c', pushes('a.txt', 'squashed')], {
    env: { ...sandbox.env, OUT: sandbox.root },
    extendEnv: false,
  });
  writeFiles(sandbox.root, { state: 'merged' });
  repo.git('branch', '-D', branch);
  expect(outcomes(await json(['land', 'PRO-1']))).toEqual(['merged']);

  expect((await build('PRO-2')).tasks[0].reason).toContain('git pull');
  const [second] = (await build('PRO-2', '--land', 'pr')).tasks;
  expect([remote('diff', '--name-only', 'main', second.branch), remote('show', `${second.branch}:b.txt`)]).toEqual([
    'b.txt',
    'squashed',
  ]);
});
