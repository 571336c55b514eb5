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
  const first = await run({ cwd, model: 'lab/lab-model', effort: 'high', prompt: '/init with "spaces"' });
  await run({ cwd, prompt: '--help !ls @README.md', resume: eventsOfType(first, 'session')[0].id });

  expect(answerOf(first)).toBe('OK');
  expect(first).toContainEqual({ type: 'model', id: 'lab/lab-model' });
  expect(calls()).toMatchObject([
    { model: 'lab-model', effort: 'high', prompt: '/init with "spaces"' },
    { model: 'lab-model', prompt: '--help !ls @README.md', prompts: 2 },
  ]);
});

test('lists the models', async () => {
  const { machine } = await setUp([]);
  expect(await engine.listModels(machine())).toEqual(['lab/lab-model', 'lab/lab-model-2']);
});

test('finds a stored key, which outranks the variable of its provider', async () => {
  const { run, calls, machine, sandbox, url } = await setUp([{ text: 'OK' }]);
  expect(await engine.login.check(machine())).toBe('configured');
  expect(await engine.login.check({ env: { HOME: sandbox.root } })).toBe('unknown');

  const options = { baseURL: `${url}/v1` };
  const lab = { npm: '@ai-sdk/openai-compatible', env: ['LAB_KEY'], options, models: { mine: {} } };
  writeFiles(sandbox.home, {
    '.config/opencode/opencode.json': JSON.stringify({ model: 'lab/mine', provider: { lab } }),
    '.local/share/opencode/auth.json': JSON.stringify({ lab: { type: 'api', key: 'stored-key' } }),
  });
  expect(await engine.login.check(machine())).toBe('configured');
  await run({}, { LAB_KEY: 'dummy-key' });
  expect(calls()[0].headers.authorization).toBe('Bearer stored-key');
});
