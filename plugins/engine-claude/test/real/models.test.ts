import { machineFor, runSupervised } from '@atris/testkit';
import { expect, test } from 'vitest';
import { claude, haiku } from '../../src/index.ts';
import { setUp } from './setup.ts';

test('lists the models without calling one', async () => {
  const { env, lastCall } = await setUp([]);
  const menu = await claude.listModels(machineFor(claude, env));
  expect(menu).toEqual(expect.arrayContaining([expect.stringMatching(/^claude-opus-/)]));
  expect(await haiku.listModels(machineFor(haiku, env))).toEqual([expect.stringMatching(/^claude-haiku-/)]);
  expect(lastCall()).toBeUndefined();
});

test('haiku is ok when its model answers, under its dated name too, and not when another does', async () => {
  const { env, repository, lastCall } = await setUp({
    markers: { swap: [{ text: 'OK', servedBy: 'claude-sonnet-5-6' }] },
    default: [{ text: 'OK', servedBy: 'claude-haiku-4-5-20251001' }],
  });
  const request = { cwd: repository.dir, access: { mode: 'read-only' }, model: haiku.profileModel };
  expect(await runSupervised(haiku, { ...request, prompt: 'Hi' }, env)).toMatchObject({ status: 'ok', text: 'OK' });
  expect(lastCall().model).toBe('claude-haiku-4-5');
  expect(await runSupervised(haiku, { ...request, prompt: 'swap' }, env)).toMatchObject({
    status: 'failed',
    modelUsed: 'claude-sonnet-5-6',
  });
});
