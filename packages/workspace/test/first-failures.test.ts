import { join } from 'node:path';
import { Secrets } from '@atris/store';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { FirstFailures } from '../src/first-failures.ts';
import { runShellCommand } from '../src/shell-command.ts';

const PASSES = 'ok 2 fine\n'.repeat(30);

function appended(output) {
  const failures = new FirstFailures();
  for (const piece of output.match(/.{1,7}/gs)) failures.push(piece);
  return failures.appendedTo(output).slice(output.length);
}

test.each([
  'not ok 1 sums\n  expected: 3',
  '--- FAIL: TestSum (0.00s)\n    sum_test.go:9: got 4',
  'tests/sum.c:12:sums:FAIL: Expected 3 Was 4',
  "thread 'sums' panicked at src/lib.rs:3:5:",
  'src/sum.ts(1,1): error TS2322: no',
])('keeps %j from before many passes', (failure) => {
  expect(appended(`${PASSES}\x1b[31m${failure}\n${PASSES}`)).toBe(
    `\nThe first failures, from further up:\n${failure}\n`,
  );
});

test.each([`${PASSES}not ok 31 sums\n`, `not ok 1 later # TODO\nok 2 throws an Error: bad\n${PASSES}`])(
  'adds nothing to output %#',
  (output) => expect(appended(output)).toBe(''),
);

test("a failed check's record names a failure that its last lines leave out", async () => {
  const { root, env, dispose } = createSandbox();
  onTestFinished(dispose);
  writeFiles(root, {
    'a.test.js': `const { test } = require('node:test');
      test('reads hex', () => require('node:assert').equal('0xf', 16));
      for (let n = 0; n < 200; n++) test('passes ' + n, () => {});`,
  });
  const options = { log: join(root, 'log'), secrets: new Secrets({}), timeoutMs: 30_000 };
  const { status, output } = await runShellCommand('node --test-reporter=tap a.test.js', root, env, options);
  expect(status).toBe('failed');
  expect(output).toMatch(/# fail 1\n.*not ok 1 - reads hex\n.*'0xf' == 16/s);
});
