import { startModelServer, useRealClis } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { backlogOf, packet, TEAM } from '../autopilot-support.ts';
import { GREEN_PROJECT, verdict } from '../pipeline-support.ts';
import { setUp } from '../support.ts';

const TASKS = ['PRO-1', 'PRO-2', 'PRO-3'];

test('autopilot takes three tasks to review, with grok planning, claude building and codex reviewing', async () => {
  const roster = '## team\n- navigator: grok\n- executor: claude\n- validator: codex\n';
  const machine = setUp({ ...GREEN_PROJECT, ...TEAM, 'atris/ROSTER.md': roster });
  // A builder writes its file only if its prompt has the scout's packet.
  const scripts = TASKS.flatMap((id) => [
    [`scout for ${id}`, [{ text: packet(id, `risk-of-${id}`) }]],
    [`risk-of-${id}`, [{ write: { path: `${id}.txt`, content: 'done\n' } }, { text: 'Done.' }]],
  ]);
  const markers = { 'You are the judge': [{ text: verdict({ complete: true }) }], ...Object.fromEntries(scripts) };
  const server = await startModelServer({ markers, default: [{ text: 'Nothing to do.' }] });
  onTestFinished(server.close);
  const env = useRealClis(machine.sandbox, server.url);
  const { addTasks, statuses } = backlogOf(machine);
  await addTasks('write one', 'write two', 'write three');

  const run = await machine.json(['autopilot'], { env });
  expect(run).toMatchObject({
    exitCode: 0,
    status: 'finished',
    legs: TASKS.map((task) => ({
      task,
      outcome: 'merged',
      plan: { member: 'navigator', engine: 'grok' },
      do: { member: 'executor', engine: 'claude' },
      review: { member: 'validator', engine: 'codex', verdict: 'approved' },
    })),
  });
  expect(TASKS.map((id) => machine.read(`${id}.txt`))).toEqual(['done\n', 'done\n', 'done\n']);
  expect(await statuses()).toEqual(['review', 'review', 'review']);
});
