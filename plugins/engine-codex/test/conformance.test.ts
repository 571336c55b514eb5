import { assertConformance, recordedSamples } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

const samples = recordedSamples(new URL('transcripts', import.meta.url), {
  answer: 'tools',
  text: 'OK',
  usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80 },
});

test('keeps the engine contract', () =>
  assertConformance(exported, { packageDir: new URL('..', import.meta.url), samples }));
