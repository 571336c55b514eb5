import { assertConformance } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    setUp: (endpoint) => ({ config: { endpoint: `${endpoint}/v1`, model: 'any-model' } }),
  }));
