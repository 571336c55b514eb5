import { expect, test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

test('refuses a false claim, lands a true fix, and runs no engine of the user', async () => {
  const { engine, settings, atris, state, hasNote } = setUp();
  engine('touch "$OUT/ran"');
  settings({ setup: 'exit 1', verify: 'exit 1' });
  const before = state();
  const { stdout, exitCode } = await atris(['demo']);
  expect(stdout).toMatch(
    /scripted worker.*SAM-1 failed.*All tests pass.*should be 180, got 20.*SAM-1 landed.*Engines found: stub.*atris build/s,
  );
  expect([exitCode, state(), hasNote('ran')]).toEqual([0, before, false]);
});

test('--engine gives the second build to that engine, and fails if it does', async () => {
  const { engine, atris, json } = setUp();
  engine(`echo 'export const discounted = (price, percent) => price - (price * percent) / 100;' > price.js`);
  expect(await json(['demo', '--engine', 'stub'])).toMatchObject({
    exitCode: 0,
    tasks: [{ outcome: 'failed' }, { runs: [{ engine: 'stub' }] }],
  });
  engine('echo Done.');
  expect(await json(['demo', '--engine', 'stub'])).toMatchObject({ exitCode: 1, ok: false });
  expectRefusal(await atris(['demo', '--engine', 'codex']), 3, /Not installed/);
});
