import { expect, test } from 'vitest';
import { packet, setUpTeam } from './autopilot-support.ts';
import { expectRefusal, FAILING_PROJECT, FIX } from './support.ts';

const START = ['mission', 'start', 'fix the answer', '--owner', 'executor'];

test('only a check on a clean checkout completes a mission', async () => {
  const { atris, json, repo } = setUpTeam({}, FAILING_PROJECT);
  expect(await json(START)).toMatchObject({ id: 'M-1', status: 'planning', verify: 'sh check.sh' });
  repo.write({ 'answer.txt': '42\n' });
  const claimed = await json(['mission', 'complete', 'M-1', '--proof', 'It passes for me.']);
  expect(claimed).toMatchObject({ exitCode: 1, status: 'running', check: { status: 'failed' } });
  expect((await json(['mission', 'complete', 'M-1', '--verify', 'true'])).error.message).toMatch(/its own check/);
  repo.git('commit', '-am', 'Fix the answer');
  expect(await json(['mission', 'tick', 'm1', '--verify'])).toMatchObject({ exitCode: 0, status: 'ready' });
  const commit = repo.git('rev-parse', 'HEAD');
  expect(await json(['mission', 'complete', 'M-1'])).toMatchObject({ status: 'complete', check: { commit } });
  expectRefusal(await atris(['mission', 'run', 'M-1']), 2, /M-1 is complete/);
});

test('an unknown mission or owner gets a clear error', async () => {
  const { atris } = setUpTeam();
  for (const verb of ['status', 'tick', 'run', 'complete', 'stop'])
    expectRefusal(await atris(['mission', verb, 'M-9']), 2, /There is no mission "M-9"/);
  expectRefusal(await atris(['mission', 'start', 'x', '--owner', 'nobody']), 2, /no member "nobody"/);
  expectRefusal(await atris(['member', 'run', 'executor']), 2, /executor has no mission/);
});

test('a member with no work runs its mission, whose task still waits for a person', async () => {
  const { json, prompts, statuses } = setUpTeam({ worker: FIX }, FAILING_PROJECT);
  await json([...START, '--stop', 'the answer is 42']);
  const run = await json(['member', 'run', 'executor', '--complete-on-pass']);
  expect(run).toMatchObject({
    exitCode: 0,
    mission: { status: 'complete' },
    legs: [{ plan: { packet: packet('M-1') } }],
  });
  expect(prompts('worker')[0]).toContain('- the answer is 42');
  expect(await statuses()).toEqual(['review']);
});

test('a run pauses at its ticks, and autopilot takes the mission to ready and no further', async () => {
  const { json, role } = setUpTeam({ worker: 'echo Nothing.' }, FAILING_PROJECT);
  await json(START);
  await json([...START, '--cadence', 'manual']);
  const run = await json(['mission', 'run', 'M-1', '--max-ticks', '1']);
  expect(run).toMatchObject({ exitCode: 1, ending: 'iterations', mission: { status: 'paused' } });
  role('worker', FIX);
  expect((await json(['autopilot'])).legs).toMatchObject([{ mission: 'M-1', task: 'PRO-1', outcome: 'merged' }]);
  expect((await json(['mission', 'status'])).missions).toMatchObject([{ status: 'ready' }, { status: 'planning' }]);
});

test('stopping a mission cancels its build', async () => {
  const { atris, json, noted } = setUpTeam({ worker: 'touch "$OUT/started"; sleep 600' });
  await json(START);
  const running = json(['mission', 'run', 'M-1']);
  await noted('started');
  expectRefusal(await atris(['mission', 'run', 'M-1']), 2, /Another atris is running M-1/);
  await json(['mission', 'stop', 'M-1']);
  expect(await running).toMatchObject({ exitCode: 1, mission: { status: 'stopped' } });
});

test('a stuck mission does not starve the next, and ends up blocked', async () => {
  const { json } = setUpTeam({ worker: FIX, other: 'echo Nothing.' }, FAILING_PROJECT);
  await json([...START, '--verify', 'test -f never', '--runner', 'other']);
  await json(START);
  expect(await json(['autopilot'])).toMatchObject({ status: 'no-progress' });
  expect((await json(['mission', 'status'])).missions).toMatchObject([{ status: 'blocked' }, { status: 'ready' }]);
  expect((await json(['autopilot'])).legs).toEqual([]);
});

test('autopilot goes on with a blocked mission once a person has landed its work', async () => {
  const { json } = setUpTeam({ worker: FIX }, FAILING_PROJECT);
  const statusAfter = async (command) => {
    await json(command);
    return (await json(['mission', 'status'])).missions[0].status;
  };
  await json(START);
  expect(await statusAfter(['autopilot', '--land', 'branch'])).toBe('blocked');
  await json(['land', 'PRO-1']);
  expect(await statusAfter(['autopilot'])).toBe('ready');
});
