import { join } from 'node:path';
import { createSandbox, writeFiles } from '@atris/testkit';
import { afterEach, beforeEach, expect, test } from 'vitest';
import engine from '../src/index.ts';

let sandbox;
beforeEach(() => {
  sandbox = createSandbox();
});
afterEach(() => sandbox.dispose());

function invoke({ request, env, user = {}, project = {} } = {}) {
  writeFiles(sandbox.home, user);
  const cwd = join(sandbox.root, 'project');
  writeFiles(cwd, project);
  const defaults = { prompt: 'Hi', cwd, access: { mode: 'read-only' } };
  return engine.acp.invoke(
    { ...defaults, ...request },
    { env: { HOME: sandbox.home, ...env }, scratchDir: '/scratch' },
  );
}

const config = (value) => ({ user: { '.config/opencode/opencode.json': JSON.stringify(value) } });
const request = { model: 'a/b' };

test.each([
  ['would run the plugins', { request, project: { '.opencode/plugins/x.js': '' } }],
  ['OPENCODE_PURE', { request, env: { OPENCODE_PURE: '1' } }],
  ['needs a model', config({ agent: { plan: { model: 'a/b' } } })],
])('leaves a run to the CLI and says "%s"', (reason, scene) => {
  expect(() => invoke(scene)).toThrow(reason);
});

test('a changed config or key file needs a new process, and the line that opencode adds does not', () => {
  const first = invoke(config({ model: 'a/b' }));
  expect(invoke(config({ $schema: 'added', model: 'a/b' }))).toEqual(first);
  expect(invoke(config({ model: 'a/c' }))).not.toEqual(first);
  const { dependsOn } = invoke(config({ model: 'a/b', provider: { a: { options: { apiKey: '{file:~/key}' } } } }));
  expect(dependsOn).toEqual([join(sandbox.home, '.local/share/opencode/auth.json'), join(sandbox.home, 'key')]);
});

test.each([
  ['stop', { type: 'finished' }],
  ['length', { type: 'failed', status: 'failed', message: 'opencode stopped early: length.' }],
])('a turn whose last step ends with "%s" is judged by that, and not by the answer `end_turn`', (reason, ending) => {
  const reader = engine.acp.createReader({ access: { mode: 'read-only' } });
  reader.extension('_atris/step', { step: { reason } });
  expect(reader.result({ stopReason: 'end_turn' }, [{ type: 'finished' }])).toEqual([ending]);
});
