import { machineFor, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { claude } from '../../src/index.ts';
import { setUp } from './setup.ts';

const claudeAiOauth = {
  accessToken: 'dummy-login',
  refreshToken: 'dummy',
  expiresAt: 4e12,
  scopes: ['user:inference'],
};
const LOGIN = { '.claude/.credentials.json': JSON.stringify({ claudeAiOauth }) };
const KEY_HELPER = { '.claude/settings.json': '{"apiKeyHelper":"echo dummy-key"}' };

test.each([
  ['nothing', 'none', {}, {}],
  ['a stored login', 'login', LOGIN, {}],
  ['a subscription token', 'login', {}, { CLAUDE_CODE_OAUTH_TOKEN: 'dummy' }],
  ['a key helper', 'configured', { ...LOGIN, ...KEY_HELPER }, {}],
  ["a gateway's token", 'configured', LOGIN, { ANTHROPIC_AUTH_TOKEN: 'dummy' }],
])('%s is "%s", whatever the repository says', async (_name, state, files, variables) => {
  const { sandbox, env, repository } = await setUp([]);
  writeFiles(sandbox.home, files);
  repository.write(KEY_HELPER);
  const machine = machineFor(claude, { ...env, ANTHROPIC_API_KEY: undefined, ...variables }, repository.dir);
  expect(await claude.login.check(machine)).toBe(state);
});

test('the key variables override a login until they are withheld', async () => {
  const { sandbox, env, run, lastCall } = await setUp([]);
  writeFiles(sandbox.home, LOGIN);
  await run();
  expect(lastCall().headers['x-api-key']).toBe('dummy-key');
  for (const name of claude.login.keyVariables) delete env[name];
  await run();
  expect(lastCall().headers.authorization).toBe('Bearer dummy-login');
});
