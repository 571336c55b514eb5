import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { machineFor, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import codex from '../../src/index.ts';
import { setUp } from './setup.ts';

const encode = (object) => Buffer.from(JSON.stringify(object)).toString('base64url');
const tokens = {
  id_token: `${encode({ alg: 'none' })}.${encode({ exp: 4e9 })}.dummy`,
  access_token: 'dummy-login',
  refresh_token: 'dummy',
  account_id: 'dummy',
};
const LOGIN = { '.codex/auth.json': JSON.stringify({ auth_mode: 'chatgpt', tokens, last_refresh: new Date() }) };
const DEFAULT_PROVIDER = { '.codex/config.toml': '[profiles.other]\nmodel_provider = "ollama"\n' };

test.each([
  ['nothing', 'none', { '.codex/config.toml': '' }],
  ['a stored login', 'login', { '.codex/config.toml': '', ...LOGIN }],
  ['a stored key', 'configured', { '.codex/config.toml': '', '.codex/auth.json': '{"OPENAI_API_KEY":"dummy-key"}' }],
  ['a provider that is not selected', 'login', { ...DEFAULT_PROVIDER, ...LOGIN }],
  ['a provider with an env_key', 'configured', {}],
  ['a provider with an env_key beside a login', 'configured', LOGIN],
])('%s is "%s"', async (_name, state, files) => {
  const { sandbox, env } = await setUp([]);
  writeFiles(sandbox.home, files);
  expect(await codex.login.check(machineFor(codex, env))).toBe(state);
});

test('the key variables override a login until they are withheld, and OPENAI_API_KEY does not', async () => {
  const { sandbox, env, run, lastCall } = await setUp([]);
  // The provider is made to authenticate as OpenAI's own does. ChatGPT's apps would wait for the network.
  const config = readFileSync(join(sandbox.home, '.codex/config.toml'), 'utf8')
    .replace(/env_key.*/, 'requires_openai_auth = true')
    .replace('[features]', '[features]\napps = false');
  writeFiles(sandbox.home, { ...LOGIN, '.codex/config.toml': config });
  env.CODEX_API_KEY = 'dummy-codex-key';
  await run();
  expect(lastCall().headers.authorization).toBe('Bearer dummy-codex-key');
  for (const name of codex.login.keyVariables) delete env[name];
  await run();
  expect(lastCall().headers.authorization).toBe('Bearer dummy-login');
});
