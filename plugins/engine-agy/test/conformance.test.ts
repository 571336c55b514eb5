import { assertConformance } from '@atris/testkit';
import { test } from 'vitest';
import exported from '../src/index.ts';

// These samples follow agy's documentation. They are not recordings.
const line = (event, payload) => `${JSON.stringify({ event, conversation_id: 'talk-1', [event]: payload })}\n`;
const error = (message) => ({ stdout: line('result', { status: 'ERROR', error: message }), exitCode: 3 });

test('keeps the engine contract', () =>
  assertConformance(exported, {
    packageDir: new URL('..', import.meta.url),
    samples: {
      answer: {
        stdout: [
          line('init', {}),
          line('step_update', { step_index: 0, state: 'ACTIVE', step_type: 'agent_response', text_delta: 'OK' }),
          line('result', { status: 'SUCCESS', response: 'OK', usage: { input_tokens: 20, output_tokens: 5 } }),
        ].join(''),
        text: 'OK',
        usage: { inputTokens: 20, outputTokens: 5 },
      },
      failure: error('The agent failed'),
      auth: { stderr: 'Authentication required. Please visit the URL to log in\n', exitCode: 1 },
      quota: error('RESOURCE_EXHAUSTED'),
    },
  }));
