// The sample project, and what the scripted model says about it. All else in the picture is the programs' own.
export const FIRST_PROMPT = 'make retry back off exponentially, up to 5 seconds';
export const SECOND_PROMPT = 'now add jitter to the delay in retry.js';
const FINDING = 'The delay doubles, but nothing caps it at 5 seconds.';

export const PROJECT = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'atris/settings.json': '{ "verify": "npm test" }\n',
  'retry.js': `export async function retry(action, tries = 10) {
  for (let attempt = 0; attempt < tries - 1; attempt++) {
    try { return await action(); } catch {}
    const delay = 100;
    await new Promise((wake) => setTimeout(wake, delay));
  }
  return action();
}
`,
  'retry.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { retry } from './retry.js';

test('tries again after a failure', async () => {
  let calls = 0;
  assert.equal(await retry(async () => (++calls < 2 ? Promise.reject() : calls)), 2);
});
`,
};

export function modelScript() {
  const read = (name) => ({ tool: 'Read', input: { file_path: name } });
  const edit = (from, to) => ({
    tool: 'Edit',
    input: { file_path: 'retry.js', old_string: from, new_string: to },
  });
  const verdict = (fields) => [
    { text: JSON.stringify({ confidence: 90, findings: [], remainingWork: [], ...fields }) },
  ];
  // The first marker that a prompt holds wins, and a later prompt may quote an earlier one.
  const markers = {
    [SECOND_PROMPT]: [read('retry.js'), { hang: true }],
    'Math.min(': verdict({ complete: true, reasoning: 'The delay doubles, and stops at 5 seconds.' }),
    'You are the judge': verdict({ complete: false, findings: [FINDING] }),
    [FINDING]: [
      edit('100 * 2 ** attempt', 'Math.min(100 * 2 ** attempt, 5000)'),
      { text: 'The delay is now capped at **5 seconds**, with `Math.min`.' },
    ],
    [FIRST_PROMPT]: [
      read('retry.js'),
      read('retry.test.js'),
      edit('delay = 100', 'delay = 100 * 2 ** attempt'),
      {
        text: '`retry` now backs off **exponentially**:\n\n- It waits 100 ms, then 200, then 400.\n- Callers need no change.',
      },
    ],
  };
  return { markers };
}
