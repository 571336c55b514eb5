import { messageOf } from '@atris/core';
import { DAMAGE_KINDS, type Damage } from './damage.ts';

const USUAL_RUNS = 60;
const AWKWARD: unknown[] = [null, '', 0, -1, true, [], {}, [null], { toString: 0 }];

export interface Case {
  damages: Damage[];
  /** Of the pieces in which the output arrives. */
  sizes: number[];
  /** Chooses among the samples and their streams. */
  pick: number;
}

/**
 * Tries random cases, and yields the problem of the smallest that has one. The cases are the same on every run,
 * unless FUZZ_SEED names others or FUZZ_RUNS asks for more.
 */
export async function* search(problemOf: (each: Case) => Promise<string | false>): AsyncGenerator<string> {
  // Loaded only now, since most users of this package never fuzz.
  const fc = await import('fast-check');
  const damage = fc.record({
    kind: fc.constantFrom(...DAMAGE_KINDS),
    line: fc.noBias(fc.nat(9999)),
    place: fc.noBias(fc.nat(9999)),
    value: fc.oneof(fc.constantFrom(...AWKWARD), fc.jsonValue({ maxDepth: 2 })),
  });
  const cases = fc.record({
    damages: fc.array(damage, { minLength: 1, maxLength: 8 }),
    sizes: fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 5 }),
    pick: fc.noBias(fc.nat(9999)),
  });
  const attempt = (each: Case): Promise<string | false> =>
    problemOf(each).catch((error) => `Reading throws, or gives an invalid event: ${messageOf(error)}`);
  const seed = Number(process.env.FUZZ_SEED) || 1;
  const { counterexample } = await fc.check(
    fc.asyncProperty(cases, async (each) => !(await attempt(each))),
    { seed, numRuns: Number(process.env.FUZZ_RUNS) || USUAL_RUNS },
  );
  if (counterexample)
    yield `${await attempt(counterexample[0])} With FUZZ_SEED=${seed}, the case is ${JSON.stringify(counterexample[0])}.`;
}
