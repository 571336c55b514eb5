import { expect, test } from 'vitest';
import { createMatcher } from '../src/model-server/script.ts';
import { readTurn } from '../src/model-server/turn.ts';

const turn = (prompt, results = 0) => ({ prompt, toolResults: Array(results).fill('ok') });

test('the number of tool results picks the step, and "done" follows the last', () => {
  const { nextStep } = createMatcher([{ shell: 'a' }, { shell: 'b' }]);
  expect([1, 0, 2].map((results) => nextStep('m', turn('p', results)))).toEqual([
    { shell: 'b' },
    { shell: 'a' },
    { text: 'done' },
  ]);
});

test('a marker wins over a model, and a model over the default', () => {
  const { nextStep } = createMatcher({
    markers: { urgent: [{ text: 'marker' }] },
    models: { big: [{ text: 'model' }] },
    default: [{ text: 'default' }],
  });
  expect(nextStep('big', turn('an urgent job'))).toEqual({ text: 'marker' });
  expect(nextStep('big', turn('a job'))).toEqual({ text: 'model' });
  expect(nextStep('small', turn('a job'))).toEqual({ text: 'default' });
});

test('a request that matches nothing is a 404', () => {
  expect(createMatcher({ models: { big: [] } }).nextStep('small', turn('p'))).toEqual({ status: 404 });
});

test('a failure with no count repeats', () => {
  const { nextStep } = createMatcher([{ status: 429 }, { text: 'never' }]);
  expect([1, 2, 3].map(() => nextStep('m', turn('p')))).toEqual(Array(3).fill({ status: 429 }));
});

test('counted failures are served once for each prompt, and take no position', () => {
  const steps = [{ drop: true, times: 1 }, { status: 500, times: 2 }, { shell: 'a' }, { text: 'end' }] as const;
  const { nextStep } = createMatcher(steps);
  expect([1, 2, 3, 4].map(() => nextStep('m', turn('p')))).toEqual([steps[0], steps[1], steps[1], steps[2]]);
  expect(nextStep('m', turn('p', 1))).toEqual(steps[3]);
  expect(nextStep('m', turn('another'))).toEqual(steps[0]);
});

test.each([
  ['[{"text":"a","shell":"b"}]', /exactly one of/],
  ['[{"txet":"a"}]', /exactly one of/],
  ['{"marker":{}}', /got marker/],
  ['{"default":{"text":"a"}}', /list of steps/],
])('the script %s is refused', (json, message) => {
  expect(() => createMatcher(JSON.parse(json))).toThrow(message);
});

test("a new prompt starts a new turn, and an agent's own context does not", () => {
  const messages = [
    { role: 'user', text: 'first' },
    { role: 'tool', text: 'old' },
    { role: 'assistant', text: 'answer' },
    { role: 'user', text: '<user_query>second</user_query>' },
    { role: 'tool', text: 'new' },
    { role: 'user', text: '<system-reminder>be brief</system-reminder>' },
  ];
  expect(readTurn(messages)).toEqual({ prompt: 'second', prompts: 2, toolResults: ['new'], finished: false });
  expect(readTurn(messages.slice(0, 3)).finished).toBe(true);
});
