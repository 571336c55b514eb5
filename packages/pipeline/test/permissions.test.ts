import { expect, test } from 'vitest';
import { simpleCommands } from '../src/permissions.ts';

test('a compound check is split where the shell would split it', () => {
  expect(simpleCommands(`make 2>&1 && grep 'a && b' "c;d" x | wc -l; true`)).toEqual([
    'make 2>&1',
    `grep 'a && b' "c;d" x`,
    'wc -l',
    'true',
  ]);
});
