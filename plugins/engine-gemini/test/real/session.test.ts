import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { answerOf, eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import engine from '../../src/index.ts';
import { setUp } from './set-up.ts';

const model = 'gemini-2.5-pro';

test('sends the model, and resumes, outside any repository', async () => {
  const { run, calls, sandbox } = await setUp([{ text: 'OK' }]);
  const cwd = join(sandbox.root, 'no-git');
  mkdirSync(cwd);
  const first = await run({ cwd, model, prompt: '--help' });
  const second = await run({ cwd, model, prompt: '!touch shell', resume: eventsOfType(first, 'session')[0].id });

  expect(answerOf(first)).toBe('OK');
  expect(first).toContainEqual({ type: 'model', id: model });
  expect(calls()).toMatchObject([
    { model, prompt: '--help' },
    { model, prompt: '!touch shell', prompts: 2 },
  ]);
  expect(eventsOfType(second, 'usage').at(-1).usage).toMatchObject({ inputTokens: 100, costUsd: null });
});

test('reports the model that the router chose, and leaves a word with an @ as it is', async () => {
  const { run, calls } = await setUp([{ text: 'OK' }], { 'src/params.ts': 'const hidden = 1;' });
  const prompt = '@param tags are missing.';
  const events = await run({ prompt });
  expect(events).toContainEqual({ type: 'model', id: calls()[0].model });
  expect(calls()[0].prompt).toBe(prompt);
});

test('lists the models', async () => {
  const { machine } = await setUp([]);
  expect(await engine.listModels(machine())).toEqual(expect.arrayContaining(engine.models.map(({ id }) => id)));
});

test('stored credentials are no login while the settings select the key', async () => {
  const { run, machine, calls, sandbox } = await setUp([{ text: 'OK' }]);
  writeFiles(sandbox.home, { '.gemini/oauth_creds.json': JSON.stringify({ access_token: 'stored-token' }) });
  expect(await engine.login.check(machine({ GEMINI_API_KEY: undefined }))).toBe('configured');

  await run({ model });
  expect(calls()[0].headers['x-goog-api-key']).toBe('dummy-key');
  expect((await run({ model }, { GEMINI_API_KEY: undefined })).at(-1)).toMatchObject({
    type: 'failed',
    status: 'auth',
  });
});
