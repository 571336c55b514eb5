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

test('lists the models, and finds stored credentials', async () => {
  const { machine, sandbox } = await setUp([]);
  const keys = ['OPENAI_API_KEY', 'XAI_API_KEY', 'GEMINI_API_KEY', 'ANTHROPIC_API_KEY'];
  const withoutKeys = machine(Object.fromEntries(keys.map((name) => [name, undefined])));
  expect(await engine.listModels(withoutKeys)).toEqual(['lab/lab-model', 'lab/lab-model-2']);
  expect(await engine.login.check(withoutKeys)).toBe('unknown');

  writeFiles(sandbox.home, {
    '.local/share/opencode/auth.json': JSON.stringify({ lab: { type: 'api', key: 'stored-key' } }),
  });
  expect(await engine.login.check(withoutKeys)).toBe('configured');
});
