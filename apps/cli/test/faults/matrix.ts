import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as audit from './rig/audit.js';
import { createMachine, LANES, VERBS } from './rig/machine.js';
import { appliesTo } from './rig/misbehaviour.js';

export const TIMEOUT = { timeout: 240_000 };

// A plain program takes the CLI lane too, so one verb that reads and one that writes are enough for it.
const CELLS = LANES.flatMap((lane) => (lane === 'command' ? ['ask', 'build'] : VERBS).map((verb) => ({ lane, verb })));

/**
 * Runs `scenario` for each lane and verb that the fault applies to. Each cell has a project of its own, on a machine
 * that it shares with the rest unless the fault is `ofMachine`.
 */
export function matrix(name, { ofMachine = false, isPossible = true, ...scope }, scenario) {
  describe.runIf(isPossible).concurrent(name, () => {
    let shared;
    if (!ofMachine) {
      beforeAll(async () => {
        shared = await createMachine();
      });
      afterAll(() => shared.dispose());
    }
    const cells = CELLS.filter((cell) => appliesTo(scope, cell));
    test.for(cells)('$verb on $lane', TIMEOUT, async (cell, context) => {
      const machine = shared ?? (await ownMachine(context));
      const project = machine.project(`${cell.verb}-${cell.lane}`);
      const start = (request) => project.start({ ...cell, ...request });
      await scenario({ ...cell, machine, project, start, context });
    });
  });
}

export async function ownMachine({ onTestFinished }) {
  const machine = await createMachine();
  onTestFinished(machine.dispose);
  return machine;
}

/** Waits for the job, and holds it to every promise. It must succeed exactly if that is `deserved`. */
export async function endsSoundly(job, deserved, options = {}) {
  const outcome = await job.ended;
  const breaches = [
    ...audit.roughEndings(outcome, options),
    ...(await audit.survivors(job, outcome)),
    ...(await audit.falseSuccesses(job, outcome, deserved)),
    ...(await audit.lostWork(job)),
    ...(await audit.damagedFiles(job.project)),
  ];
  expect(breaches, breaches.join('\n')).toEqual([]);
  if (deserved) expect(outcome.exitCode, outcome.stderr).toBe(0);
  return outcome;
}

export function statusesOf({ runs }) {
  return [...new Set(runs.map(({ status }) => status))].join();
}
