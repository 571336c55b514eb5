import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectRefusal, isRunning, setUp } from './support.ts';

// An engine and two descendants that all ignore SIGTERM: one in a session of its own, one with no environment.
const STUBBORN = `trap '' TERM
node -e "
  const { spawn } = require('child_process');
  const stubborn = (options) => spawn('/bin/sh', ['-c', 'trap \\"\\" TERM; exec /bin/sleep 300'], { stdio: 'ignore', ...options });
  for (const child of [stubborn({ detached: true }), stubborn({ env: {} })]) { console.log(child.pid); child.unref(); }
" > "$OUT/pids"
echo $$ >> "$OUT/pids"; echo working; touch "$OUT/started"`;

describe('nothing is left running', () => {
  test.each([
    ['the total cap', ['--timeout', '3'], 'timeout', undefined],
    ['the stall cap', ['--stall', '3'], 'stalled', undefined],
    ['SIGTERM', [], 'cancelled', 'SIGTERM'],
  ])('after %s', async (_, flags, status, signal) => {
    const { engine, atris, json, note, noted } = setUp();
    engine(`${STUBBORN}; sleep 300`);
    const run = atris(['ask', 'hi', ...flags]);
    await noted('started');
    const bystander = execa('sleep', ['300'], { reject: false });
    onTestFinished(() => bystander.kill('SIGKILL'));
    if (signal) run.kill(signal);
    const { exitCode } = await run;

    const pids = note('pids').split('\n');
    expect(pids).toHaveLength(3);
    expect(pids.filter(isRunning)).toEqual([]);
    expect(isRunning(bystander.pid)).toBe(true);
    expect(exitCode).toBe({ timeout: 1, stalled: 1, cancelled: 130 }[status]);
    expect((await json(['runs'])).runs[0].status).toBe(status);
  });
});

test('steady output is no stall', async () => {
  const { engine, json } = setUp();
  engine('for i in 1 2 3 4 5 6 7 8 9 10 11 12; do echo $i; sleep 0.25; done');
  expect((await json(['ask', 'hi', '--stall', '2'])).status).toBe('ok');
});

test('a run can be watched and cancelled from another terminal', async () => {
  const { engine, atris, json, noted } = setUp();
  engine('echo early; touch "$OUT/started"; sleep 300');
  const run = atris(['ask', 'hi']);
  await noted('started');
  const [running] = (await json(['runs'])).runs;
  expect(JSON.parse(readFileSync(join(running.dir, 'receipt.json'), 'utf8')).status).toBe('running');
  expect((await json(['runs', 'prune', '--days', '0'])).removed.runs).toBe(0);

  const watch = atris(['runs', 'watch', running.id.slice(-8)]);
  await new Promise((resolve) => watch.stdout.on('data', (text) => String(text).includes('early') && resolve(text)));
  expect((await json(['runs', 'cancel', running.id])).status).toBe('cancelled');
  expect((await run).exitCode).toBe(130);
  expect((await watch).stdout).toMatch(/early\nstub: cancelled/);
  expectRefusal(await atris(['runs', 'cancel', running.id]), 2, /already ended/);
});

test('prune removes old runs only', async () => {
  const { engine, atris, json } = setUp();
  engine('echo hi');
  await atris(['ask', 'hi']);
  expect((await json(['runs', 'prune'])).removed.runs).toBe(0);
  expect((await json(['runs', 'prune', '--days', '0'])).removed.runs).toBe(1);
  expect((await json(['runs'])).runs).toEqual([]);
});
