import { assertConformance } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

// These samples follow Devin's documentation. They are not recordings.
const error = (stderr) => ({ stderr, exitCode: 1, probe: 'devin 3000.12.1\n' });
const session = {
  session_id: 'calm-otter',
  steps: [{ source: 'user' }, { source: 'agent', message: 'OK' }],
  final_metrics: { total_prompt_tokens: 100, total_completion_tokens: 5 },
};

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    samples: {
      answer: {
        stdout: 'OK\n',
        files: { 'devin-export.json': JSON.stringify(session) },
        text: 'OK',
        usage: { inputTokens: 100, outputTokens: 5 },
      },
      failure: error('Unknown model'),
      auth: error('Not logged in.'),
      quota: error('Quota exhausted'),
    },
  }));
