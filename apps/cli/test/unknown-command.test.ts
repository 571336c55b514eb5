import { test } from 'vitest';
import { expectRefusal, setUp } from './support.ts';

test.each([
  [['fix the bug'], /To give work, use `atris do/],
  [['fix', 'the', 'bug'], /To give work, use `atris do/],
  [['task', 'frobnicate', 'X'], /`atris task --help` lists the commands/],
])('%j gets a way on', async (args, pattern) => {
  expectRefusal(await setUp().atris(args), 2, pattern);
});
