import { answerOf, eventsOfType } from '@atris/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.ts';

test('sends the model and effort, and reports the model that answered', async () => {
  const { run, lastCall } = await setUp([{ text: 'OK', servedBy: 'claude-sonnet-5-6' }]);
  const events = await run({ model: 'claude-opus-5-5', effort: 'xhigh' });
  expect(lastCall()).toMatchObject({ model: 'claude-opus-5-5', effort: 'xhigh' });
  expect(eventsOfType(events, 'model')).toMatchObject([{ id: 'claude-sonnet-5-6' }]);
  expect(answerOf(events)).toBe('OK');
});

test('an ask keeps Haiku, outside a repository too', async () => {
  const { run, lastCall, env } = await setUp([]);
  await run({ model: 'haiku', cwd: env.TMPDIR });
  expect(lastCall().model).toContain('haiku');
});

test.each(['/cost of this?', '!touch x', '--help'])('the prompt "%s" reaches the model as text', async (prompt) => {
  const { run, lastCall } = await setUp([]);
  await run({ prompt });
  expect(lastCall().prompt).toBe(prompt);
});

test('a model or session that looks like a flag is not one', async () => {
  const { run, lastCall } = await setUp([]);
  await run({ model: '--version' });
  expect(lastCall().model).toBe('--version');
  expect(await run({ resume: '--version' })).toMatchObject([
    { type: 'failed', message: expect.stringContaining('"--version"') },
  ]);
});

test('resumes a session with its model, and counts only the new turn', async () => {
  const { run, lastCall } = await setUp([]);
  const first = await run({ model: 'claude-opus-5-5' });
  const second = await run({ prompt: 'And then?', resume: eventsOfType(first, 'session')[0].id });
  expect(lastCall()).toMatchObject({ prompts: 2, model: 'claude-opus-5-5' });
  expect(eventsOfType(second, 'usage')).toMatchObject([{ usage: { inputTokens: 100 } }]);
});

test('survives a dropped connection and a 500', async () => {
  const { run } = await setUp([{ drop: true, times: 1 }, { status: 500, times: 1 }, { text: 'OK' }]);
  const events = await run();
  expect(eventsOfType(events, 'retry').map(({ cause }) => cause)).toEqual(['connection', 'server']);
  expect(answerOf(events)).toBe('OK');
});
