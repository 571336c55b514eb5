import { startModelServer } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { packet, SCOUT, setUpTeam, WORK } from './autopilot-support.ts';
import { APPROVE, REJECT, verdict } from './pipeline-support.ts';
import { expectRefusal, FAILING_PROJECT, FIX } from './support.ts';

const HANGS_ONCE = `if [ ! -e "$OUT/started" ]; then echo half > half.txt; touch "$OUT/started"; sleep 60; fi; ${WORK}`;

test('takes its own tasks to review, each phase on its member, and hands the packet over', async () => {
  const { json, addTasks, statuses, prompts, read } = setUpTeam();
  await addTasks('write one', 'write two', 'write three');
  await json(['task', 'after', 'PRO-1', 'PRO-2']);
  await json(['task', 'delegate', 'PRO-3', '--to', 'someone']);
  const run = await json(['autopilot']);
  expect(run).toMatchObject({ exitCode: 0, status: 'finished', bounds: { legs: 10, seconds: 3600, budgetUsd: 10 } });
  const seats = {
    plan: { engine: 'scout' },
    do: { engine: 'worker' },
    review: { engine: 'judge', verdict: 'approved' },
  };
  expect(run.legs).toMatchObject([
    { task: 'PRO-2', ...seats },
    { task: 'PRO-1', ...seats },
  ]);
  expect([await statuses(), read('PRO-1.txt')]).toEqual([['review', 'review', 'open'], 'done\n']);
  expect(prompts('worker')[0]).toContain(packet('PRO-2'));
  expect(prompts('worker')[0].match(/the \w+ persona/g)).toEqual(['the executor persona']);
  expect(prompts('judge')[0]).toContain('the validator persona');
});

test.each([
  ['is about another mission', packet('PRO-11'), /about "PRO-11", and not PRO-1/],
  ['is too long', packet('PRO-1', 'word '.repeat(200)), /the most is 200/],
  ['lacks a line', 'Mission: PRO-1\nFiles: scouted.txt', /no line for Owner, Engine, Checks, Risks/],
])('a packet that %s never reaches the builder', async (_, text, fault) => {
  const { json, addTasks, prompts } = setUpTeam({ scout: `echo "${text}"` });
  await addTasks('write one');
  const { legs } = await json(['autopilot']);
  expect(legs).toMatchObject([{ outcome: 'merged', plan: { packet: null } }]);
  expect(prompts('scout')[1]).toMatch(fault);
  expect(prompts('worker')[0]).not.toContain('scouted.txt');
});

test('nothing lands against the reviewer, even from red to green', async () => {
  const { json, addTasks, read } = setUpTeam({ worker: FIX, judge: REJECT }, FAILING_PROJECT);
  await addTasks('fix the answer', 'write two');
  const run = await json(['autopilot', '--once', '--revise-rounds', '0']);
  expect(run).toMatchObject({
    exitCode: 1,
    status: 'iterations',
    legs: [{ outcome: 'held', review: { verdict: 'rejected' } }],
  });
  expect(read('answer.txt')).toBe('41\n');
});

test('--engine wins over the picks, and three idle legs end the run', async () => {
  const { json, addTasks, statuses } = setUpTeam({ other: 'echo Nothing.' });
  await addTasks('write one', 'write two', 'write three', 'write four');
  const run = await json(['autopilot', '--engine', 'other']);
  expect(run).toMatchObject({ exitCode: 1, status: 'no-progress' });
  expect(run.legs[0]).toMatchObject({ plan: { engine: 'other' }, do: { engine: 'other' } });
  expect(await statuses()).toEqual(['failed', 'failed', 'failed', 'open']);
});

test.each(['stopped', 'crashed'])('runs once at a time, and goes on from its work once %s', async (status) => {
  const { atris, json, addTasks, noted, read } = setUpTeam({ worker: HANGS_ONCE });
  await addTasks('write one');
  const first = atris(['autopilot']);
  await noted('started');
  expectRefusal(await atris(['autopilot']), 2, /already running/);
  if (status === 'crashed') first.kill('SIGKILL');
  else await json(['autopilot', 'stop']);
  await first;
  expect(await json(['autopilot', 'status'])).toMatchObject({ status, current: 'PRO-1' });
  expect(await json(['autopilot'])).toMatchObject({ status: 'finished', legs: [{ outcome: 'merged', plan: null }] });
  expect(read('half.txt')).toBe('half\n');
});

test('its time limit cuts a leg off, and a bad limit is refused', async () => {
  const { atris, json, addTasks } = setUpTeam({ scout: 'sleep 60' });
  await addTasks('write one');
  expectRefusal(await atris(['autopilot', '--minutes', 'soon']), 2, /time limit/);
  expect(await json(['autopilot', '--minutes', '0.02'])).toMatchObject({ status: 'time', legs: [] });
});

test('the budget is summed over all roles and legs', async () => {
  const { json, addTasks, settings, roster, statuses } = setUpTeam();
  const server = await startModelServer({
    models: {
      plan: [{ text: packet('PRO-1') }],
      small: [{ write: { path: 'one.txt', content: 'x\n' } }, { text: 'Done.' }],
      large: [{ text: verdict({ complete: true }) }],
    },
  });
  onTestFinished(server.close);
  const fast = { endpoint: `${server.url}/v1`, model: 'plan' };
  settings({ engines: { fast } });
  const { usage } = await json(['ask', 'Hi', '--engine', 'fast']);
  roster('## team\n- navigator: fast, model: plan\n- executor: fast, model: small\n- validator: fast, model: large\n');
  await addTasks('write one', 'write two');
  const unpriced = await json(['autopilot', '--budget', '0.0001']);
  expect(unpriced).toMatchObject({ status: 'budget', legs: [], spending: { usd: null } });
  expect(unpriced.allowanceUsd).toBeCloseTo((usage.inputTokens * 5 + usage.outputTokens * 25) / 1e6, 9);
  // Each call costs a dollar, so a leg costs four.
  settings({ engines: { fast: { ...fast, price: { input: 1e6 / usage.inputTokens, output: 0 } } } });
  const run = await json(['autopilot', '--budget', '4.5']);
  expect(run).toMatchObject({ status: 'budget', legs: [{ outcome: 'merged' }], spending: { usd: expect.closeTo(5) } });
  expect(await statuses()).toEqual(['review', 'open']);
});

test('runs of unknown cost use up the budget too, unless their price is nothing', async () => {
  const { json, addTasks, engine, statuses } = setUpTeam();
  await addTasks('write one');
  const run = await json(['autopilot', '--budget', '0.000001']);
  expect(run).toMatchObject({ status: 'budget', legs: [], spending: { usd: null, unknownRuns: 1 } });
  expect(run.allowanceUsd).toBeGreaterThan(0);
  expect(await statuses()).toEqual(['open']);
  for (const [id, script] of Object.entries({ scout: SCOUT, worker: WORK, judge: APPROVE }))
    engine(script, { id, price: { input: 0, output: 0 } });
  expect(await json(['autopilot', '--budget', '0.000001'])).toMatchObject({ status: 'finished', allowanceUsd: 0 });
});

test('a way of landing or a team that cannot work is refused before any engine runs', async () => {
  const { atris, addTasks, prompts, roster } = setUpTeam();
  await addTasks('write one');
  expectRefusal(await atris(['autopilot', '--land', 'pr']), 2, /needs a remote/);
  roster('## team\n- navigator: scout\n- validator: deep reveiw\n');
  expectRefusal(await atris(['autopilot']), 2, /deep reveiw/);
  expect(prompts('scout')).toEqual([]);
});
