import { replay } from '@atris/testkit';
import { expect, test } from 'vitest';
import fable from '../src/index.ts';

const said = (model) => ({ type: 'assistant', message: { id: model, model, content: [{ type: 'text', text: 'Hi' }] } });
const fellBack = { type: 'system', subtype: 'model_fallback', original_model: 'a', fallback_model: 'b' };
const result = { type: 'result', subtype: 'success', is_error: false };

test.each([
  ['Fable answered', 'finished', [said('claude-fable-5')]],
  ['another model spoke first', 'failed', [said('claude-opus-5-5'), said('claude-fable-5')]],
  ['the CLI fell back', 'failed', [fellBack, said('claude-fable-5')]],
  ['no model is named', 'failed', []],
])('when %s, the turn has %s', async (_case, type, lines) => {
  const events = await replay(fable, { stdout: [...lines, result].map((line) => JSON.stringify(line)).join('\n') });
  expect(events.at(-1).type).toBe(type);
});

test('takes Fable models only', () => {
  expect(fable.resolveModel('fable 5.2')).toBe('claude-fable-5-2');
  for (const name of ['opus', 'best', 'default']) {
    expect(() => fable.resolveModel(name)).toThrow(expect.objectContaining({ code: 'usage' }));
  }
});

test.each([
  [{ access: { mode: 'edit', commands: [] } }, 'only answers'],
  [{ access: { mode: 'unrestricted' } }, 'only answers'],
  [{ access: { mode: 'read-only' }, resume: 'earlier' }, 'no sessions'],
])('refuses %j', (request, reason) => {
  const context = { env: {}, scratchDir: '/scratch' };
  expect(() => fable.cli.invoke({ prompt: 'Hi', cwd: '/project', ...request }, context)).toThrow(reason);
});
