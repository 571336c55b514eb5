import { expect, test } from 'vitest';
import engines, { haiku } from '../src/index.ts';

test.each(['haiku', 'Haiku 4.5', 'claude-3-5-haiku-20241022', 'us.anthropic.claude-haiku-4-5-20251001-v1:0'])(
  'haiku takes "%s"',
  (name) => expect(haiku.resolveModel(name)).toContain('haiku'),
);

test.each(['opus', 'default', 'claude-sonnet-5-6', 'not-haiku'])('haiku refuses "%s" as wrong usage', (name) => {
  expect(() => haiku.resolveModel(name)).toThrow(expect.objectContaining({ code: 'usage' }));
});

test('each profile has one pin, so that a smoke test pays for one prompt', () => {
  const pins = engines.map(({ models }) => models.filter(({ verified }) => verified).map(({ id }) => id));
  expect(pins).toEqual([['claude-opus-5-5'], ['claude-haiku-4-5']]);
});
