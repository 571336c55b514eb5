// A wall clock that jumps, a system that is not supported, and a bug inside the atris process.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { endsSoundly, matrix, ownMachine, statusesOf, TIMEOUT } from './matrix.ts';
import { lostWork, survivors } from './rig/audit.js';
import { VERBS } from './rig/machine.js';
import { DONE, MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';

const NODE_OPTIONS = `--require "${fileURLToPath(new URL('rig/pretend.cjs', import.meta.url))}"`;
const YEAR_MS = 365 * 86_400_000;

function clockOf({ repo }) {
  const file = `${repo.dir}.clock`;
  return { env: { NODE_OPTIONS, PRETEND_CLOCK: file }, jump: (ms) => writeFileSync(file, String(ms)) };
}

function expectSaneTimes({ runs, document }) {
  const times = [...runs, ...(document.tasks ?? [document])].flatMap(({ elapsedMs }) => elapsedMs ?? []);
  expect(times.filter((ms) => ms < 0 || ms > YEAR_MS / 2)).toEqual([]);
}

matrix(
  'a clock that jumps forward ends no run',
  { lanes: ['cli', 'acp', 'fast'] },
  async ({ verb, project, start }) => {
    const { env, jump } = clockOf(project);
    const job = start({ env, steps: stepsOf({ rest: [{ until: 'jumped' }, { pause: 300 }, DONE] }, verb) });
    await job.reached('started');
    jump(YEAR_MS);
    job.mark('jumped');
    expectSaneTimes(await endsSoundly(job, true));
  },
);

matrix(
  'a clock that jumps back lifts no limit',
  { lanes: ['cli', 'acp', 'fast'] },
  async ({ verb, project, start }) => {
    const { env, jump } = clockOf(project);
    const job = start({ env: { ...env, ATRIS_STALL: '2' }, steps: stepsOf(MISBEHAVIOUR['goes silent halfway'], verb) });
    await job.reached('started');
    jump(-YEAR_MS);
    const outcome = await endsSoundly(job, false);
    expect(statusesOf(outcome)).toBe('stalled');
    expectSaneTimes(outcome);
  },
);

test.concurrent('a clock that jumps back does not prolong a cooling', TIMEOUT, async (context) => {
  const project = (await ownMachine(context)).project();
  const { env, jump } = clockOf(project);
  const coolings = async () => (await project.json(['engine', 'health'], { env })).document.coolings;
  await project.start({ verb: 'ask', lane: 'cli', env, steps: stepsOf(MISBEHAVIOUR['is out of quota'], 'ask') }).ended;
  expect(await coolings()).toHaveLength(1);
  jump(-YEAR_MS);
  expect(await coolings()).toEqual([]);
});

test.concurrent.for([...VERBS.map((verb) => [verb, 'hello']), ['runs'], ['demo'], ['warm', 'status']])(
  'on Windows, atris %s points to WSL',
  TIMEOUT,
  async (args, context) => {
    const project = (await ownMachine(context)).project();
    const { exitCode, stderr } = await project.atris(args, { env: { NODE_OPTIONS, PRETEND_PLATFORM: 'win32' } });
    expect([exitCode, stderr]).toEqual([2, 'atris: atris runs on Linux and macOS; on Windows, use WSL.']);
  },
);

matrix('an error thrown from a timer, as by an adapter', { lanes: ['cli'] }, async ({ verb, project, start }) => {
  const trigger = `${project.repo.dir}.throw`;
  const env = { NODE_OPTIONS, PRETEND_BUG: trigger };
  const job = start({ env, steps: stepsOf(MISBEHAVIOUR['goes silent halfway'], verb) });
  await job.reached('started');
  writeFileSync(trigger, String(job.subprocess.pid));
  const { exitCode, stderr, document } = await job.ended;
  expect([exitCode, document.error.code]).toEqual([1, 'failed']);
  expect(stderr).toMatch(/(?:^|\n)atris: A bug\. [^\n]+$/);
  expect([...(await survivors(job, { signal: 'SIGKILL' })), ...(await lostWork(job))]).toEqual([]);
});
