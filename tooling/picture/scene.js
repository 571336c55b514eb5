// The sample project, and what the scripted model says about it. All else in the picture is the programs' own.
export const PROMPT = 'make the retry delay grow exponentially, up to 5 seconds';
const FINDING = 'The delay doubles, but nothing caps it at 5 seconds.';

export const PROJECT = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'atris/settings.json': '{ "verify": "npm test" }\n',
  'delay.js': 'export const delay = (attempt) => 100;\n',
  'delay.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { delay } from './delay.js';

test('the first retry comes soon', () => assert.equal(delay(0), 100));
`,
};

export function modelScript() {
  const read = (name) => ({ tool: 'Read', input: { file_path: name } });
  const edit = (from, to) => ({
    tool: 'Edit',
    input: { file_path: 'delay.js', old_string: from, new_string: to },
  });
  const verdict = (fields) => [
    { text: JSON.stringify({ confidence: 90, findings: [], remainingWork: [], ...fields }) },
  ];
  // The first marker that a prompt holds wins, and a later prompt may quote an earlier one.
  const markers = {
    'Math.min(': verdict({ complete: true, reasoning: 'The delay doubles, and stops at 5 seconds.' }),
    'You are the judge': verdict({ complete: false, findings: [FINDING] }),
    [FINDING]: [
      edit('100 * 2 ** attempt', 'Math.min(100 * 2 ** attempt, 5000)'),
      { text: 'The delay is now capped at **5 seconds**, with `Math.min`.' },
    ],
    [PROMPT]: [
      read('delay.js'),
      read('delay.test.js'),
      edit('=> 100', '=> 100 * 2 ** attempt'),
      { text: 'Done. It now waits 100 ms, then 200, then 400.' },
    ],
  };
  return { markers };
}
