import { assertConformance, readTranscript, recordedSamples } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

const transcripts = new URL('transcripts', import.meta.url);
const acpTurn = readTranscript(transcripts, 'acp').stdout;
const samples = recordedSamples(transcripts, {
  answer: 'shell',
  text: 'Ran two commands.',
  usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80 },
});

test('keeps the engine contract', () =>
  assertConformance(exported, { packageDir: new URL('..', import.meta.url), samples, acpTurn }));
