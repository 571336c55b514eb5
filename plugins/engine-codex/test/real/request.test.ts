import { answerOf, eventsOfType, machineFor } from '@atris/testkit';
import { expect, test } from 'vitest';
import codex from '../../src/index.ts';
import { setUp } from './setup.ts';

test('sends the model and effort, outside a repository too', async () => {
  const { run, lastCall, env } = await setUp([{ text: 'OK' }]);
  const events = await run({ model: 'gpt-6-sol', effort: 'xhigh', cwd: env.TMPDIR });
  expect(lastCall()).toMatchObject({ model: 'gpt-6-sol', effort: 'xhigh' });
  expect(answerOf(events)).toBe('OK');
});

test.each(['/status of this?', '!touch x', '--help'])('the prompt "%s" reaches the model as text', async (prompt) => {
  const { run, lastCall } = await setUp([]);
  await run({ prompt });
  expect(lastCall().prompt).toBe(prompt);
});

test('a model or session that looks like a flag is not one', async () => {
  const { run, lastCall } = await setUp([]);
  await run({ model: '--version' });
  expect(lastCall().model).toBe('--version');
  expect(await run({ resume: '--last' })).toMatchObject([
    { type: 'failed', message: expect.stringContaining('"--last"') },
  ]);
});

test('resumes a session with the model asked for', async () => {
  const { run, lastCall } = await setUp([]);
  const [{ id }] = eventsOfType(await run({ model: 'gpt-6-sol' }), 'session');
  const events = await run({ prompt: 'And then?', resume: id, model: 'gpt-6-sol' });
  expect(lastCall()).toMatchObject({ prompt: 'And then?', prompts: 2, model: 'gpt-6-sol' });
  expect(events.at(-1)).toEqual({ type: 'finished' });
});

test('survives a dropped connection and a 500', async () => {
  const { run } = await setUp([{ drop: true, times: 1 }, { status: 500, times: 1 }, { text: 'OK' }]);
  expect(answerOf(await run())).toBe('OK');
});

test('the live menu holds every declared model, and no hidden one', async () => {
  const { env } = await setUp([]);
  const menu = await codex.listModels(machineFor(codex, env));
  expect(menu).toEqual(expect.arrayContaining(codex.models.map(({ id }) => id)));
  expect(menu).not.toContain('codex-auto-review');
});
