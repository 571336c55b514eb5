import { expect, test } from 'vitest';
import { login } from '../src/login.ts';

const machine = (stdout, env = {}) => ({ env, run: async () => ({ exitCode: 0, stdout, stderr: '' }) });

test("a gateway keeps its key, so that it is never sent the user's login", async () => {
  const status = '{"loggedIn":true,"authMethod":"claude.ai"}';
  expect(await login.check(machine(status, { ANTHROPIC_BASE_URL: 'https://gateway.invalid' }))).toBe('configured');
  expect(await login.check(machine(status))).toBe('login');
});

test('a status that cannot be read is unknown', async () => {
  expect(await login.check(machine('error: unknown command'))).toBe('unknown');
});
