import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTS, encodeFields } from '../src/indexing/fields.ts';
import { mayHoldAny, termsOf } from '../src/text/terms.ts';

const PIECES = 'a e y s t tr set Up HTTP ies ied ation ing ed er pp _ - . 1 22 333 é İ 語'.split(' ');

test('the quick test for terms lets through every name that has one', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }), (pieces) => {
      const name = pieces.join('');
      expect(termsOf(name).filter((term) => !mayHoldAny([term]).test(name))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
  expect(mayHoldAny(termsOf('retries time out')).test('parse_headers')).toBe(false);
});

test('every count is stored as one that a query looks up', () => {
  const text = new Map(Array.from({ length: 1000 }, (_, index) => [`word${index}`, index + 1]));
  const stored = encodeFields({ text, named: new Map(), defines: new Map(), uses: new Map() });
  expect([...new Set(stored.match(/(?<=:)\d+(?= )/g).map(Number))]).toEqual(COUNTS);
});
