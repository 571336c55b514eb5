import { assertConformance, readTranscript } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

const transcript = (name) => readTranscript(new URL('../../engine-claude/test/transcripts', import.meta.url), name);
const recorded = transcript('tools');

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    buildsOn: ['@atris/engine-claude'],
    samples: {
      answer: {
        // The recording is of another model, whose answer Fable's reader would refuse.
        stdout: recorded.stdout.replaceAll('claude-opus-5-5', exported.profileModel),
        text: 'OK',
        usage: { inputTokens: 400, cachedInputTokens: 0, outputTokens: 80, costUsd: 0.0032 },
      },
      failure: transcript('unknown-model'),
      auth: transcript('logged-out'),
      quota: transcript('quota'),
    },
  }));
