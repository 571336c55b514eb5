import { expect, test } from 'vitest';
import { isSameModel, resolveModel } from '../src/models.ts';

test.each([
  ['opus 5.5', 'claude-opus-5-5'],
  ['Opus-5.5', 'claude-opus-5-5'],
  ['sonnet 5', 'claude-sonnet-5'],
  ['fable 5.1', 'claude-fable-5-1'],
  ['haiku 4.5', 'claude-haiku-4-5-20251001'],
  ['opus 5.5[1m]', 'claude-opus-5-5[1m]'],
  ['Sonnet', 'sonnet'],
  ['opusplan', 'opusplan'],
  ['claude-haiku-4-5', 'claude-haiku-4-5'],
  ['Gateway/Model', 'Gateway/Model'],
])('"%s" is sent as %s', (name, id) => {
  expect(resolveModel(name)).toBe(id);
});

test.each([
  ['opus[1m]', 'claude-opus-5-6', true],
  ['default', 'claude-sonnet-5-6', true],
  ['opusplan', 'claude-sonnet-5-6', true],
  ['claude-haiku-4-5', 'claude-haiku-4-5-20251001', true],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5-20251001', true],
  ['haiku', 'claude-sonnet-5-6', false],
  ['opusplan', 'claude-haiku-5-5', false],
  ['claude-fable-5', 'claude-fable-5-2', false],
])('asked for %s and answered by %s: the same is %s', (asked, used, isSame) => {
  expect(isSameModel(asked, used)).toBe(isSame);
});
