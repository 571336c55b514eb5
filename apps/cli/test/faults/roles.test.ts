// Faults between engines and between turns: the handover, the judge, and a conversation that is gone.
import { writeFiles } from '@atris/testkit';
import { expect } from 'vitest';
import { endsSoundly, matrix, statusesOf } from './matrix.ts';
import { isRunning, whenEmpty } from './rig/audit.js';
import { ENGINES, WRITERS } from './rig/machine.js';
import { MISBEHAVIOUR, stepsOf } from './rig/misbehaviour.js';

// `run` and `fan` name their engines, and nobody takes over from a named one.
matrix('a lead that is out of quota', { verbs: ['ask', ...WRITERS], ofMachine: true }, async (cell) => {
  const { lane, verb, machine, project, start } = cell;
  const workers = `- ${ENGINES[lane]}\n- backup\n`;
  writeFiles(machine.home, { 'ROSTER.md': `## search\n${workers}## build\n${workers}## review\n- judge\n` });
  const job = start({ lane: undefined, steps: stepsOf(MISBEHAVIOUR['is out of quota'], verb) });
  const { runs, stderr } = await endsSoundly(job, true);
  expect(runs.at(-1)).toMatchObject({ engine: 'backup', text: 'From the backup.' });
  expect(stderr).toMatch(new RegExp(`${ENGINES[lane]}.*backup`));
  const { coolings } = (await project.json(['engine', 'health'])).document;
  expect(coolings).toMatchObject([{ engine: ENGINES[lane], reason: expect.stringMatching(/^quota/) }]);
});

matrix('a judge that objects in prose', { verbs: WRITERS }, async ({ lane, verb, project, start }) => {
  const flags = ['--engine', 'backup', '--judge-model', ENGINES[lane]];
  const job = start({
    lane: undefined,
    flags,
    steps: () => [{ mark: 'judged' }, { say: 'I do not approve of this.' }],
  });
  // A turn's changes are the user's to keep or undo, so it only has to say that nobody approved them.
  const { document } = await endsSoundly(job, verb === 'do');
  expect(job.has('judged')).toBe(true);
  expect((document.tasks?.[0] ?? document).judgement.verdict).toBe('unjudged');
  expect(await project.git('rev-list', 'main', '--count')).toBe('1');
});

// On one machine the cells could share a warm agent, and each kills its own.
const WARM_CELLS = { lanes: ['acp'], verbs: ['run', 'fan'], ofMachine: true };

matrix('a session that cannot be loaded', WARM_CELLS, async ({ verb, start }) => {
  const request = { flags: ['--lane', 'acp'], steps: stepsOf(MISBEHAVIOUR.none, verb) };
  const first = start(request);
  await endsSoundly(first, true);
  const agents = first.read('agents').trim().split('\n').map(Number);
  for (const pid of new Set(agents)) process.kill(pid, 'SIGKILL');
  await whenEmpty(() => agents.filter(isRunning));

  const second = start(request);
  const outcome = await endsSoundly(second, false);
  expect(statusesOf(outcome)).toBe('failed');
  expect(outcome.runs[0].message).toMatch(/could not be restored.*--new/);
  expect(second.has('started')).toBe(false);
});
