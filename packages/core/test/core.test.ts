import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowedCommandPattern, causeOfError, defineEngine, shellWord } from '../src/index.ts';

test.each([
  ['unexpected status 401 Unauthorized', 'auth'],
  ['Invalid API key', 'auth'],
  ['exceeded retry limit, last status: 429', 'quota'],
  ['status 403: quota exhausted', 'quota'],
  ['connect ECONNREFUSED 127.0.0.1:4290', 'connection'],
  ['HTTP 503', 'server'],
  ['TypeError at main.js:429:401', undefined],
  ['', undefined],
])('"%s" has the cause %s', (message, cause) => {
  expect(causeOfError(message)).toBe(cause);
});

test.each([
  ['npm test', true],
  ['npm test 2>&1 && node --test "a b.js"', true],
  ['npm test --watch', false],
  ['npm test; rm -r x', false],
  ['npm test\nrm x', false],
  ['node --test > file', false],
  ['node --test $(rm x)', false],
  ['node --test "`rm x`"', false],
  ['node --testing', false],
  ['', false],
])('the line %j is allowed: %s', (line, allowed) => {
  const pattern = allowedCommandPattern([
    { command: 'npm test', anyArguments: false },
    { command: 'node --test', anyArguments: true },
  ]);
  expect(new RegExp(pattern).test(line)).toBe(allowed);
  expect(new RegExp(allowedCommandPattern([])).test(line)).toBe(false);
});

test('a shell reads any quoted word back unchanged', () => {
  const readBack = (text) => execFileSync('/bin/sh', ['-c', `printf %s ${shellWord(text)}`], { encoding: 'utf8' });
  fc.assert(
    fc.property(fc.string(), (text) => readBack(text) === text),
    { seed: 1, numRuns: 60 },
  );
});

test('an engine needs a usable id and a lane', () => {
  const engine = { id: 'wren', title: 'Wren', abilities: { enforcesReadOnly: false, shell: 'none' } };
  expect(() => defineEngine(engine)).toThrow('needs a lane');
  expect(() => defineEngine({ ...engine, id: 'My Wren', acp: { command: ['wren'] } })).toThrow('engine id');
});
