import fc from 'fast-check';
import { LANES, VERBS } from '../../apps/cli/test/faults/rig/machine.js';
import { appliesTo, MISBEHAVIOUR } from '../../apps/cli/test/faults/rig/misbehaviour.js';

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })));

const run = fc
  .record({
    verb: fc.constantFrom(...VERBS),
    lane: fc.constantFrom(...LANES, 'acp'),
    fault: weighted({ ...Object.fromEntries(Object.keys(MISBEHAVIOUR).map((name) => [name, 1])), none: 4 }),
    kill: weighted({ none: 28, SIGKILL: 6, SIGINT: 2, SIGTERM: 1, SIGHUP: 1, 'closed stdout': 1, 'warm host': 2 }),
    // Counted from the engine's first step, a kill falls among the saving, checking and landing.
    killFrom: weighted({ start: 1, engine: 2 }),
    // As a share of what the verb usually takes, so that it holds on a slow machine too.
    killShare: fc.nat(100).map((percent) => percent / 100),
  })
  .filter(
    ({ fault, kill, ...cell }) => appliesTo(MISBEHAVIOUR[fault], cell) && (kill !== 'warm host' || cell.lane === 'acp'),
  );

/** The same seed gives the same runs. Where exactly a kill falls depends on the machine. */
export function planRuns({ runs, seed }) {
  return fc.sample(run, { numRuns: runs, seed, unbiased: true }).map((each, index) => ({ ...each, number: index + 1 }));
}
