import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { answerOf, eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import engine from '../../src/index.ts';
import { setUp } from './set-up.ts';

test('sends the model and effort, and resumes, outside any repository', async () => {
  const { run, calls, sandbox } = await setUp([{ text: 'OK' }]);
  const cwd = join(sandbox.root, 'no-git');
  mkdirSync(cwd);
  const first = await run({ cwd, model: 'grok-4.5', effort: 'low' });
  const second = await run({ cwd, prompt: 'And again.', resume: eventsOfType(first, 'session')[0].id });

  expect(answerOf(first)).toBe('OK');
  expect(first).toContainEqual({ type: 'model', id: 'grok-4.5' });
  expect(calls()).toMatchObject([
    { model: 'grok-4.5', effort: 'low' },
    { model: 'grok-4.5', prompts: 2 },
  ]);
  expect(eventsOfType(second, 'usage').at(-1).usage).toMatchObject({ inputTokens: 100, costUsd: null });
});

test.each(['/context', ' /always-approve', '!touch shell', '@README.md', '--help'])(
  '%j reaches the model as text',
  async (prompt) => {
    const { run, calls, changes } = await setUp([{ text: 'OK' }]);
    await run({ prompt });
    expect(calls()[0].prompt).toContain(prompt.trim());
    expect(changes()).toEqual([]);
  },
);

test('lists the models', async () => {
  const { machine } = await setUp([]);
  expect(await engine.listModels(machine())).toEqual(['grok-4.6', 'grok-4.5']);
});

test('finds a stored session, which outranks the key unless a model asks for the key', async () => {
  const { run, machine, calls, sandbox } = await setUp([{ text: 'OK' }]);
  const check = () => engine.login.check(machine({ XAI_API_KEY: undefined }));
  expect(await check()).toBe('none');

  const session = {
    key: 'stored-token',
    auth_mode: 'oidc',
    user_id: 'u',
    create_time: new Date(),
    expires_at: '2999-01-01T00:00:00Z',
  };
  writeFiles(sandbox.home, { '.grok/auth.json': JSON.stringify({ 'https://accounts.x.ai/sign-in': session }) });
  expect(await check()).toBe('login');
  await run();
  expect(calls().at(-1).headers.authorization).toBe('Bearer stored-token');

  writeFiles(sandbox.home, {
    '.grok/config.toml': `[model.mine]\nmodel = "mine"\nbase_url = "${machine().env.GROK_XAI_API_BASE_URL}"\nenv_key = "XAI_API_KEY"\n`,
  });
  expect(await check()).toBe('configured');
  await run({ model: 'mine' });
  expect(calls().at(-1).headers.authorization).toBe('Bearer dummy-key');
});
