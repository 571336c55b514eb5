import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closingJson } from '../src/json-answer.ts';
import { readVerdict, readVerdicts } from '../src/judging/verdict.ts';
import { inOrder, planSchema } from '../src/stages/plan.ts';

const casing = fc.constantFrom(
  (key) => key,
  (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  (key) => key.replace(/[A-Z]/g, (letter) => ` ${letter}`),
  (key) => key[0].toUpperCase() + key.slice(1),
);
/** From pairs, since a model can repeat a key. */
const objectOf = (pairs, spell = (key) => key) =>
  `{${pairs.map(([key, value]) => `${JSON.stringify(spell(key))}: ${JSON.stringify(value)}`).join(',\n')}}`;

const APPROVAL = [
  ['complete', true],
  ['confidence', 95],
  ['remainingWork', []],
];
const objection = fc.constantFrom(
  ['complete', false],
  ['confidence', 10],
  ['remainingWork', ['handle CRLF']],
  ['remainingWork', `${' '.repeat(9000)}handle CRLF`],
  ['remainingWork', [{ file: 'a.ts' }]],
);

test('an objection is never read as approval, under any spelling and beside any other field', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(APPROVAL), objection, fc.nat(3), casing, (fields, against, at, spell) => {
      const pairs = [['change', 'a'], ...fields.toSpliced(at, 0, against)];
      expect(readVerdict(objectOf(APPROVAL, spell), '')?.verdict).toBe('approved');
      expect(readVerdict(objectOf(pairs, spell), '')?.verdict).not.toBe('approved');
      expect(readVerdicts(`{"verdicts": [${objectOf(pairs, spell)}]}`, '').get('a')?.verdict).not.toBe('approved');
    }),
  );
});

test('no part of a rejection approves, nor does any other value of "complete"', () => {
  const rejection = objectOf([
    ['complete', false],
    ['findings', [{ complete: true }]],
  ]).replace('[', '[\n');
  fc.assert(
    fc.property(fc.nat(rejection.length), fc.jsonValue({ maxDepth: 2 }), (length, complete) => {
      expect(readVerdict(rejection.slice(0, length), '')?.verdict).not.toBe('approved');
      expect(readVerdict(JSON.stringify({ complete }), '')?.verdict === 'approved').toBe(complete === true);
    }),
  );
});

test('in a batch, no approval stands beside a second word on the same change', () => {
  const approval = { change: 'a', complete: true };
  const batch = (...verdicts) => JSON.stringify({ verdicts });
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 1 }), fc.jsonValue({ maxDepth: 1 }), (complete, confidence) => {
      expect(readVerdicts(batch(approval, { change: 'a', complete, confidence }), '').size).toBe(0);
    }),
  );
  expect(readVerdicts(`${batch({ change: 'a', complete: false })}\n${batch(approval)}`, '').size).toBe(0);
});

test('a plan keeps its dependencies however a model writes them', () => {
  const none = fc.constantFrom([], null, undefined);
  const needs = fc.constantFrom(
    (id) => [id],
    (id) => [String(id)],
    (id) => id,
    (id) => `none, ${id}`,
  );
  const chain = fc.shuffledSubarray([1, 2, 3, 4, 5], { minLength: 5 });
  fc.assert(
    fc.property(chain, none, needs, casing, fc.nat(600), (ids, nothing, write, spell, padding) => {
      const tasks = ids.map((id) => ({
        [spell('id')]: id,
        [spell('title')]: `${' '.repeat(padding)}Step ${id}`,
        [spell('dependsOn')]: id === 1 ? nothing : write(id - 1),
      }));
      const answer = `The plan:\n\`\`\`json\n${JSON.stringify({ [spell('tasks')]: tasks }, null, 2)}\n\`\`\``;
      expect(inOrder(planSchema.parse(closingJson(answer).value).tasks)).toMatchObject(
        [1, 2, 3, 4, 5].map((id) => ({ title: `Step ${id}`, dependsOn: id === 1 ? [] : [`${id - 1}`] })),
      );
    }),
  );
});

test.each([
  ['braces', '{"a":\n'.repeat(1_300_000)],
  ['spaces', ' '.repeat(8e6)],
])('a verdict after 8 MB of %s is read', (_, before) => {
  expect(readVerdict(`${before}\n{"complete": false}`, '')?.verdict).toBe('rejected');
});

test('findings nested without end are no verdict, and no crash', () => {
  expect(readVerdict(`{"complete": true, "findings": ${'['.repeat(1e5)}${']'.repeat(1e5)}}`, '')).toBeUndefined();
});
