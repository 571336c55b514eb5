import { readFileSync } from 'node:fs';
import { writeFiles } from '@atris/testkit';
import { describe, expect, test } from 'vitest';
import {
  APPROVE,
  APPROVES_THREE,
  GREEN_PROJECT,
  REJECT,
  setUpPipeline,
  stageOf,
  TWO_THEN_THREE,
  trailOf,
} from './pipeline-support.ts';
import { waitFor } from './queue-support.ts';
import { expectRefusal, FAILING_PROJECT, FIX } from './support.ts';

const ADD = 'echo two >> notes.txt; echo Done.';

test('a rejected turn is revised, approved, left uncommitted, remembered and replayed', async () => {
  const {
    do: turn,
    read,
    repo,
    prompts,
    json,
    atris,
  } = setUpPipeline({ worker: TWO_THEN_THREE, judge: APPROVES_THREE });
  const result = await turn('add lines two and three to the notes');
  expect(result).toMatchObject({
    exitCode: 0,
    status: 'ok',
    kind: 'task',
    tier: 'fast',
    judgement: { verdict: 'approved' },
  });
  expect(result.stages.map(({ name, skipped, engine }) => [name, skipped, engine])).toEqual([
    ['evaluate', false, null],
    ['enhance', false, null],
    ['route', false, 'worker'],
    ['execute', false, 'worker'],
    ['judge', false, 'judge'],
    ['revise', false, 'worker'],
  ]);
  expect(read('notes.txt')).toBe('one\ntwo\nthree\n');
  expect(repo.git('status', '--porcelain')).toBe(' M notes.txt');
  for (const prompt of [...prompts('worker'), ...prompts('judge')])
    expect(prompt).toContain('add lines two and three to the notes');
  expect(prompts('judge')[0]).toContain('`sh check.sh` on the change: passed');
  expect((await json(['memory'])).memories).toMatchObject([
    { kind: 'gotcha', text: expect.stringContaining('third line') },
  ]);

  const { stdout } = await atris(['replay', result.id]);
  expect(stdout).toMatch(/rejected: the third line[\s\S]*revise[\s\S]*approved/);
  expect([prompts('worker').length, prompts('judge').length]).toEqual([2, 2]);

  await turn('add more lines to the notes');
  expect(prompts('worker')[2]).toMatch(/Remembered:\n- A first go at "add lines two and three/);
});

describe('fast paths', () => {
  test('a question is grounded, and neither checked nor judged', async () => {
    const files = {
      ...GREEN_PROJECT,
      'src/retry.ts': 'export function retryWithBackoff() {}\n',
      'check.sh': 'touch "$OUT/checked"\n',
    };
    const { atris, json, prompts, hasNote } = setUpPipeline({ worker: 'echo In retry.ts.', judge: APPROVE }, files);
    expect(await atris(['do', 'where is retryWithBackoff defined?'])).toMatchObject({
      exitCode: 0,
      stdout: 'In retry.ts.',
    });
    expect(prompts('worker')[0]).toContain('src/retry.ts: retryWithBackoff (line 1)');
    expect(trailOf(await json(['replay']))).toEqual(['evaluate', 'enhance', 'route', 'execute']);
    expect(hasNote('checked')).toBe(false);
  });

  test('a question that changes files is judged after all', async () => {
    const { do: turn } = setUpPipeline({ worker: ADD, judge: REJECT });
    expect(await turn('what is in the notes?', '--revise-rounds', '0')).toMatchObject({
      exitCode: 1,
      kind: 'simple',
      judgement: { verdict: 'rejected' },
    });
  });

  test('red to green skips the judge, unless the change is large', async () => {
    const { do: turn, role, atris, prompts } = setUpPipeline({ worker: FIX, judge: APPROVE }, FAILING_PROJECT);
    expect(await turn('fix the answer')).toMatchObject({ exitCode: 0, judgement: { verdict: 'skipped' } });
    expect(prompts('judge')).toEqual([]);
    await atris(['undo']);
    role('worker', `${FIX}; yes | head -200 > long.txt`);
    expect((await turn('fix the answer')).judgement.verdict).toBe('approved');
  });

  test('--no-pipeline sends the prompt as it is, and runs nothing else', async () => {
    const { do: turn, prompts } = setUpPipeline({ worker: 'echo BROKEN >> notes.txt', judge: REJECT });
    const result = await turn('add to the notes', '--no-pipeline');
    expect([result.exitCode, trailOf(result), prompts('worker')]).toEqual([0, ['execute'], ['add to the notes']]);
  });
});

describe('what is not done', () => {
  test('a request for a change that gets only a question', async () => {
    const { do: turn, prompts } = setUpPipeline({ worker: 'echo Which notes?', judge: APPROVE });
    expect(await turn('add a line to the notes')).toMatchObject({
      exitCode: 1,
      text: 'Which notes?',
      reason: expect.stringMatching(/nothing was changed/),
    });
    expect(prompts('judge')).toEqual([]);
  });

  test.each([
    ['get the tests passing', 'echo No.'],
    ['I need a --quiet flag on the importer', 'echo No.'],
    ['the importer is too loud', 'echo Which importer?'],
  ])('%j, with no change', async (prompt, worker) => {
    expect((await setUpPipeline({ worker }).do(prompt)).exitCode).toBe(1);
  });

  test('a bare turn that fails the check which was named for it', async () => {
    expect((await setUpPipeline({ worker: ADD }).do('add a line', '--no-pipeline', '--verify', 'false')).exitCode).toBe(
      1,
    );
  });

  test('a failing check goes back with its output, for a bounded number of rounds, and no judge overrides it', async () => {
    const files = { ...GREEN_PROJECT, 'check.sh': '! grep BROKEN notes.txt\n' };
    const { do: turn, prompts } = setUpPipeline({ worker: 'echo BROKEN-$$ >> notes.txt', judge: APPROVE }, files);
    expect(await turn('add a line', '--revise-rounds', '2')).toMatchObject({
      exitCode: 1,
      checks: [{ status: 'failed' }],
    });
    expect(prompts('worker').map((prompt) => /BROKEN-\d/.test(prompt))).toEqual([false, true, true]);
    expect(prompts('judge')).toEqual([]);
  });

  test("a check that the user's own work had broken is not blamed on the worker, and is not passed either", async () => {
    const { do: turn, repo, prompts } = setUpPipeline({ worker: ADD, judge: APPROVE });
    repo.write({ 'notes.txt': 'BROKEN\n' });
    expect(await turn('add a line')).toMatchObject({ exitCode: 1, reason: expect.stringMatching(/same way before/) });
    expect(prompts('worker')).toHaveLength(1);
  });

  test('with no verdict the turn completes as unjudged', async () => {
    const { atris, json } = setUpPipeline({ worker: ADD, judge: 'echo Looks fine to me.' });
    const { exitCode, stderr } = await atris(['do', 'add a line']);
    expect([exitCode, (await json(['replay'])).judgement.verdict]).toEqual([0, 'unjudged']);
    expect(stderr).toContain('Changed and checked, but unjudged');
  });
});

test('one turn at a time writes a checkout, and a read-only one need not wait', async () => {
  const {
    atris,
    do: turn,
    noted,
    sandbox,
    role,
  } = setUpPipeline({ worker: `touch "$OUT/began"; ${waitFor('go')}; ${ADD}` });
  role('other', 'cp notes.txt other.txt; echo Done.');
  const first = turn('add a line', '--no-pipeline');
  await noted('began');
  const second = atris(['do', 'copy it', '--engine', 'other', '--no-pipeline', '--json']);
  await new Promise((resolve) => second.stderr.on('data', (text) => /Waiting for the turn/.test(text) && resolve()));
  role('reader', 'echo Read.');
  expect((await turn('what is here?', '--readonly', '--engine', 'reader')).exitCode).toBe(0);
  writeFiles(sandbox.root, { go: '' });
  expect((await first).changes).toMatchObject([{ path: 'notes.txt' }]);
  expect(JSON.parse((await second).stdout).changes).toMatchObject([{ path: 'other.txt', added: 2 }]);
});

describe('modes and rules', () => {
  test.each([['--readonly'], ['--mode', 'ask']])('%s %s with nobody to ask changes nothing', async (...flags) => {
    const { do: turn, state } = setUpPipeline({ worker: ADD });
    const before = state();
    expect((await turn('add a line', ...flags)).runs).toMatchObject([{ access: 'snapshot' }]);
    expect(state()).toEqual(before);
  });

  test('a project can make the default mode stricter, and not looser', async () => {
    const { do: turn, repo } = setUpPipeline({ worker: ADD });
    const modeWith = async (defaultMode) => {
      repo.write({ 'atris/settings.json': JSON.stringify({ permissions: { defaultMode } }) });
      return (await turn('add a line')).mode;
    };
    expect([await modeWith('bypass'), await modeWith('readonly')]).toEqual(['auto-edit', 'readonly']);
  });

  const RULE = {
    'atris/rules/frozen.md': '---\nguard-deny-path: frozen/**\n---\nLeave frozen files alone.\n',
    'frozen/a.txt': 'a\n',
  };
  const TRESPASS = `grep -q 'which is forbidden' "$prompt" || { echo b > frozen/a.txt; echo b > frozen/new.txt; }; ${ADD}`;

  test('a forbidden path is put back, and the worker is told', async () => {
    const { do: turn, read, prompts, role } = setUpPipeline({ worker: TRESPASS }, { ...GREEN_PROJECT, ...RULE });
    const result = await turn('add a line');
    expect(result).toMatchObject({ exitCode: 0, changes: [{ path: 'notes.txt' }] });
    expect(readFileSync(`${/is in (.*)\.$/.exec(result.warnings[0])[1]}/frozen/new.txt`, 'utf8')).toBe('b\n');
    expect(prompts('worker')[0]).toContain('Leave frozen files alone.');
    role('worker', 'rm frozen/a.txt');
    expect(await turn('remove it', '--mode', 'bypass', '--no-pipeline')).toMatchObject({ exitCode: 1, changes: [] });
    expect(read('frozen/a.txt')).toBe('a\n');
  });

  test('a build never lands a forbidden path', async () => {
    const { build, atris, read } = setUpPipeline({ worker: TRESPASS }, { ...GREEN_PROJECT, ...RULE });
    const held = await build('add a line', '--revise-rounds', '0');
    expect(held).toMatchObject({
      outcome: 'held',
      reason: expect.stringMatching(/frozen\/a.txt.*forbidden by frozen/),
    });
    expect((await atris(['land', held.id])).exitCode).toBe(1);
    expect(await build('add a line')).toMatchObject({ outcome: 'merged', changes: [{ path: 'notes.txt' }] });
    expect(read('frozen/a.txt')).toBe('a\n');
  });

  test("the manual's rule blocks what it says", async () => {
    const [, rule] = /```text.*\n(---[\s\S]*?)```/.exec(
      readFileSync(new URL('../../../docs/custom.md', import.meta.url), 'utf8'),
    );
    const { atris } = setUpPipeline({ worker: ADD }, { ...GREEN_PROJECT, 'atris/rules/manual.md': rule });
    for (const act of [
      ['write', 'prod.env'],
      ['bash', 'git push origin main'],
    ])
      expect((await atris(['rules', 'check', ...act])).exitCode).toBe(1);
  });

  test('a denied file that git ignores is watched too', async () => {
    const {
      do: turn,
      repo,
      settings,
    } = setUpPipeline({ worker: `echo changed > .env; ${ADD}` }, { ...GREEN_PROJECT, '.gitignore': '.env\n' });
    repo.write({ '.env': 'mine\n' });
    settings({ permissions: { deny: ['Edit(.env)'] } });
    expect(await turn('add a line')).toMatchObject({ exitCode: 1, reason: expect.stringMatching(/\.env.*no copy/) });
  });

  test('a custom agent gives the role, and its tools limit the mode; a custom command gives the prompt', async () => {
    const {
      do: turn,
      json,
      prompts,
    } = setUpPipeline(
      { worker: ADD },
      {
        ...GREEN_PROJECT,
        '.claude/agents/auditor.md': '---\ntools: Read, Grep, TodoWrite\n---\nYou audit.\n',
        '.claude/commands/note.md': 'Add a line about $1 to the notes.\n',
      },
    );
    expect(await turn('look at the notes', '--agent', 'auditor')).toMatchObject({ mode: 'readonly', changes: [] });
    expect(await json(['command', 'run', 'note', 'tea'])).toMatchObject({
      exitCode: 0,
      changes: [{ path: 'notes.txt' }],
    });
    expect(prompts('worker')).toEqual([
      expect.stringContaining('You audit.'),
      expect.stringMatching(/^Add a line about tea/),
    ]);
  });
});

test('a follow-up carries a digest of the conversation, to the worker and the judge', async () => {
  const { do: turn, prompts } = setUpPipeline({ worker: ADD, judge: APPROVE });
  const first = await turn('add a line about tea');
  expect((await turn('now add one more', '--continue')).conversation).toBe(first.id);
  await turn('add something else');
  for (const id of ['worker', 'judge'])
    expect(prompts(id).map((prompt) => prompt.includes('The user: add a line about tea'))).toEqual([
      false,
      true,
      false,
    ]);
});

test('stream-json prints each event and then the result, one to a line', async () => {
  const { atris } = setUpPipeline({ worker: ADD });
  const linesOf = async (...flags) =>
    (await atris(['do', 'add a line', '--output-format', 'stream-json', ...flags])).stdout
      .split('\n')
      .map((line) => JSON.parse(line));
  const lines = await linesOf();
  expect(lines[0]).toMatchObject({ type: 'stage', stage: { name: 'evaluate' } });
  expect(lines).toContainEqual(expect.objectContaining({ type: 'text' }));
  expect(lines.at(-1)).toMatchObject({ type: 'result', status: 'ok' });
  expect(await linesOf('--budget', 'lots')).toMatchObject([{ type: 'result', error: { code: 'usage' } }]);
});

test.each([
  [['--judge-model', 'nobody'], /--judge-model is "nobody", which names no engine/],
  [['--engine', 'worker', '--judge-model', 'WORKER'], /worker's own model/],
  [['--budget', '0'], /--budget must be a number of US dollars above 0/],
  [['--budget', '1', '--budget-mode', 'enforce', '--engine', 'worker'], /worker reports neither cost nor tokens/],
  [['--revise-rounds', '99'], /--revise-rounds must be a whole number from 0 to 10/],
  [['--agent', 'nobody'], /no agent "nobody"/],
  [['--continue'], /no conversation here yet/],
  [['--coordinator', 'local', '--engine', 'worker'], /keeps every role on fast/],
])('%j is refused before anything runs', async (flags, message) => {
  const { atris, prompts } = setUpPipeline({ worker: ADD });
  expectRefusal(await atris(['do', 'add a line', ...flags]), 2, message);
  expect(prompts('worker')).toEqual([]);
});

test('the roster leads: fast work goes to small build, and the floor lifts work by its words or its files', async () => {
  const files = { ...GREEN_PROJECT, 'src/billing/totals.ts': 'export function roundGrandTotal() {}\n' };
  const { do: turn, roster } = setUpPipeline({ worker: 'echo Ok.', small: 'echo Ok.' }, files);
  roster('## small build\n- small\n## build\n- worker\n');
  const routeOf = async (prompt) => {
    const result = await turn(prompt);
    return [result.tier, stageOf(result, 'route').engine, result.floor?.area];
  };
  expect(await routeOf('fix the typo in the author line')).toEqual(['fast', 'small', undefined]);
  expect(await routeOf('fix the authentication typo')).toEqual(['precise', 'worker', 'auth']);
  expect(await routeOf('tweak roundGrandTotal')).toEqual(['precise', 'worker', 'billing']);
});
