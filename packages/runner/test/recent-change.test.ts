import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { changedLately } from '../src/recent-change.ts';

const HOUR_MS = 3_600_000;

test.each([
  ['a file just written is progress', 0, 0, true],
  ['an old file is none', -HOUR_MS, 0, false],
  ['a file dated in the future is none', HOUR_MS, 0, false],
  ['an old file is none after the clock jumps back', -HOUR_MS, -5 * HOUR_MS, false],
  ['a file written just before the clock jumps is progress', 0, 5 * HOUR_MS, true],
  ['a file written just after it is too', 5 * HOUR_MS, 5 * HOUR_MS, true],
])('%s', (_, fileOffset, clockOffset, expected) => {
  const { root, dispose } = createSandbox();
  onTestFinished(dispose);
  const now = Date.now();
  writeFiles(root, { file: '' });
  utimesSync(join(root, 'file'), new Date(now + fileOffset), new Date(now + fileOffset));
  vi.spyOn(Date, 'now').mockReturnValue(now + clockOffset);
  expect(changedLately([join(root, 'file')], HOUR_MS / 2)).toBe(expected);
});
