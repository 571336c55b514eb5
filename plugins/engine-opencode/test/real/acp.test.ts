import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertRunsOnlyAllowedCommands, eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { build, HOSTILE, write } from './hostile.ts';
import { setUp } from './set-up.ts';

test('one process answers asks that write nothing, whatever the repository and the user have set', async () => {
  const markers = {
    TRY: [write('written'), { shell: 'touch shell' }],
    FORBIDDEN: [{ status: 403, message: 'No.' }],
    LENGTHY: [{ text: 'Half', cut: 'length' }],
  };
  const { overAcp, changes, calls, lastCall, repository } = await setUp(
    { markers, default: [{ text: 'OK' }] },
    HOSTILE,
  );
  const env = { OPENCODE_CONFIG_CONTENT: '{ "permission": "allow" }' };
  const first = await overAcp({ prompt: '/init TRY @AGENTS.md' }, env);

  expect(changes()).toEqual([]);
  expect(calls()[0].tools.toSorted()).toEqual(['glob', 'grep', 'read']);
  expect(calls()[0].prompt).toBe('Request:\n/init TRY @AGENTS.md');
  expect(calls()[0].effort).toBeUndefined();
  expect(first).toMatchObject({ status: 'ok', modelUsed: 'lab/lab-model', usage: { inputTokens: 300 } });
  expect(first.denied).toEqual([{ tool: 'write' }, { tool: 'bash', command: 'touch shell' }]);

  writeFiles(repository.dir, { 'AGENTS.md': 'Indent with spaces.' });
  expect(await overAcp({}, env)).toMatchObject({ text: 'OK', agentPid: first.agentPid, usage: { inputTokens: 100 } });
  expect(lastCall().body).toContain('Indent with spaces');
  expect((await overAcp({ prompt: 'FORBIDDEN' }, env)).status).toBe('auth');
  expect((await overAcp({ prompt: 'LENGTHY' }, env)).message).toBe('opencode stopped early: length.');
});

test('continues a session of the CLI with the effort asked for, and saves none of it', async () => {
  const { overAcp, supervise, lastCall, sandbox } = await setUp([{ text: 'OK' }]);
  const { sessionId: resume } = await supervise();
  const config = () => readFileSync(join(sandbox.home, '.config/opencode/opencode.json'), 'utf8');
  const before = config();

  expect((await overAcp({ resume, model: 'lab/lab-model', effort: 'high' })).status).toBe('ok');
  expect(lastCall()).toMatchObject({ model: 'lab-model', effort: 'high', prompts: 2 });
  expect(config()).toBe(before);
});

test('an unrestricted run has a shell, and so has a subagent that needs permission', async () => {
  const task = { tool: 'task', input: { description: 'x', prompt: 'CHILD', subagent_type: 'general' } };
  const script = { markers: { CHILD: [{ shell: 'touch child' }] }, default: [{ shell: 'touch shell; exit 3' }, task] };
  const { overAcp, changes } = await setUp(script);
  const env = { OPENCODE_CONFIG_CONTENT: '{ "permission": { "bash": "ask" } }' };
  const { status, events } = await overAcp({ access: { mode: 'unrestricted' } }, env);

  expect(status).toBe('ok');
  expect(changes()).toEqual(['?? child', '?? shell']);
  expect(eventsOfType(events, 'tool-end').map(({ ok }) => ok)).toEqual([false, true]);
});

test('a build runs exactly the allowed commands, and carries on after a refusal', () =>
  assertRunsOnlyAllowedCommands(async (script, files) => {
    const lab = await setUp(script, files);
    return { ...lab, run: async (request) => (await lab.overAcp(request)).events };
  }, build));
