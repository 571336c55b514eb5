import { assertConformance } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

// These samples follow Cursor's documentation. They are not recordings.
const lines = (...objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
const error = (stderr) => ({ stderr, exitCode: 1 });
const usage = { inputTokens: 10, outputTokens: 5, cacheReadTokens: 80 };

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    samples: {
      answer: {
        stdout: lines(
          { type: 'system', subtype: 'init', session_id: 'chat-1' },
          { type: 'assistant', message: { content: [{ type: 'text', text: 'OK' }] } },
          { type: 'result', subtype: 'success', is_error: false, result: 'OK', usage },
        ),
        text: 'OK',
        usage: { inputTokens: 90, cachedInputTokens: 80, outputTokens: 5 },
      },
      failure: error('Cannot use this model: nope'),
      auth: error('Authentication required.'),
      quota: error("You've hit your usage limit."),
    },
  }));
