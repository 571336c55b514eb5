// atris itself is stopped while the engine, which has written a file and started stubborn children, is at work.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { endsSoundly, matrix, statusesOf } from './matrix.ts';
import { isRunning, lostWork } from './rig/audit.js';
import { WRITERS } from './rig/machine.js';
import { DONE, stepsOf } from './rig/misbehaviour.js';
import { LITTER } from './rig/orders.js';

async function stopAtWork({ lane, verb, start, context }, signal) {
  const litter = lane === 'fast' && !WRITERS.includes(verb) ? [] : [LITTER];
  const job = start({ steps: stepsOf({ rest: [...litter, { mark: 'busy' }, { end: 'silence' }] }, verb) });
  expect(await job.reached('busy')).toBe(true);
  const bystander = execa('sleep', ['300'], { reject: false });
  context.onTestFinished(() => bystander.kill('SIGKILL'));
  job.subprocess.kill(signal);
  const outcome = await endsSoundly(job, false);
  expect(isRunning(bystander.pid)).toBe(true);
  return { job, outcome };
}

matrix('Ctrl-C', {}, async (cell) => {
  const { outcome } = await stopAtWork(cell, 'SIGINT');
  expect([outcome.exitCode, statusesOf(outcome)]).toEqual([130, 'cancelled']);
});

matrix('kill -9, and then an emptied temp folder', { ofMachine: true }, async (cell) => {
  const { verb, machine, project } = cell;
  const { job } = await stopAtWork(cell, 'SIGKILL');
  const { TMPDIR } = machine.sandbox.env;
  for (const name of readdirSync(TMPDIR)) rmSync(join(TMPDIR, name), { recursive: true });

  const listing = await project.json(['runs']);
  expect(statusesOf(listing)).toBe('interrupted');
  if (WRITERS.includes(verb)) expect(listing.runs[0].message).toContain(`Its work was left in ${listing.runs[0].cwd}`);
  if (verb === 'build') {
    await project.atris(['task', 'list']);
    expect(await project.git('log', '--branches', '--format=%h', '--', job.work.write)).not.toBe('');
  }
  expect(await lostWork(job)).toEqual([]);
});

matrix('a reader that closes stdout', { lanes: ['cli', 'acp', 'fast'] }, async ({ verb, start }) => {
  const streams = verb === 'ask' || verb === 'run';
  const rest = [{ until: 'closed' }, { say: 'Is anybody there?\n' }, streams ? { end: 'endless' } : DONE];
  const job = start({ json: false, steps: stepsOf({ rest }, verb) });
  await job.reached('started');
  job.subprocess.stdout.destroy();
  job.mark('closed');
  // An answer that nobody reads is given up. Work, and a fan's folder, are finished.
  const { exitCode } = await endsSoundly(job, !streams, { json: false });
  expect(exitCode).toBe(streams ? 130 : 0);
});
