import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessPrompt, isSingleGoal } from '../src/heuristics/index.ts';

const verdictOn = (prompt) => {
  const { kind, wantsChange, floor, contextQueries } = assessPrompt(prompt);
  return { kind, wantsChange, area: floor?.area, contextQueries };
};

test('a prompt is read alike however it is typed or pasted', () => {
  const prompt = fc.constantFrom(
    'fix the refund in src/pay.ts',
    'what do add, remove and update return?',
    "the login doesn't work, fix it",
    "how do I add a route?\nI don't know the router.",
    "we're slow here, add a cache to `loadUser`",
    "update the notes but don't change anything yet",
    'sort is stable, right?',
    'thanks, that worked',
  );
  const habit = fc.constantFrom(
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll("'", '’'),
    (text) => text.replaceAll(' ', '  '),
    (text) => text.replaceAll(' ', '\u00a0'),
    (text) => text[0].toUpperCase() + text.slice(1),
    (text) => `\uFEFF${text}`,
    (text) => `  ${text} `,
    (text) => `${text}\r\n`,
  );
  fc.assert(
    fc.property(prompt, fc.array(habit, { maxLength: 3 }), (clean, habits) => {
      expect(verdictOn(habits.reduce((text, change) => change(text), clean))).toEqual(verdictOn(clean));
    }),
  );
});

// Only its two ends are read.
test('a long prompt gets scores in range, whatever it repeats', () => {
  const words = ['add ', 'move ', 'only ', 'the ', 'user ', 'and ', 'please ', 'what ', 'at ', 'aB', '```'];
  const unit = fc.string({ unit: fc.constantFrom(...words, ...'aA1é \n\t.,/-_:?"\'`'), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(unit, (piece) => {
      const prompt = piece.repeat(1e5 / piece.length);
      const { completeness, complexity, contextQueries } = assessPrompt(prompt);
      expect(Math.min(completeness, complexity)).toBeGreaterThanOrEqual(0);
      expect(Math.max(completeness, complexity)).toBeLessThanOrEqual(100);
      expect(contextQueries.length).toBeLessThanOrEqual(8);
      expect(isSingleGoal(prompt)).toBe(false);
    }),
  );
});
