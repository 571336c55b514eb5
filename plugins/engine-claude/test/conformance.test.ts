import { assertConformance, readTranscript, recordedSamples } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

const transcripts = new URL('transcripts', import.meta.url);
const acpTurn = readTranscript(transcripts, 'acp').stdout;
const samples = recordedSamples(transcripts, {
  answer: 'tools',
  text: 'OK',
  usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80, costUsd: 0.0032 },
  auth: 'logged-out',
});

test('keeps the engine contract', () =>
  assertConformance(exported, { packageDir: new URL('..', import.meta.url), samples, acpTurn }));
