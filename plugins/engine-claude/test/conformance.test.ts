import { assertConformance, readTranscript } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

const transcript = (name) => readTranscript(new URL('transcripts', import.meta.url), name);

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    samples: {
      answer: {
        ...transcript('tools'),
        text: 'OK',
        usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80, costUsd: 0.0032 },
      },
      failure: transcript('unknown-model'),
      auth: transcript('logged-out'),
      quota: transcript('quota'),
    },
  }));
