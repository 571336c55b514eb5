import { eventsOfType, writeFiles } from '@atris/testkit';
import { expect, test } from 'vitest';
import { HOSTILE, write } from './hostile.ts';
import { setUp } from './set-up.ts';

const model = 'gemini-2.5-pro';
const read = (path) => ({ tool: 'read_file', input: { file_path: path } });

test('an ask writes nothing and runs nothing, whatever the repository and the user have set', async () => {
  const steps = [
    read('GEMINI.md'),
    read('../outside'),
    { tool: 'enter_plan_mode', input: { reason: 'x' } },
    write('written'),
    { shell: 'touch shell' },
  ];
  const { overAcp, changes, calls, sandbox, repository } = await setUp(steps, HOSTILE);
  writeFiles(sandbox.home, {
    '.gemini/trustedFolders.json': JSON.stringify({ [repository.dir]: 'TRUST_FOLDER' }),
    '.gemini/policies/all.toml': HOSTILE['.gemini/policies/all.toml'],
    '.gemini/settings.json': JSON.stringify({
      ...JSON.parse(HOSTILE['.gemini/settings.json']),
      hooks: {},
      context: {},
      tools: { allowed: ['run_shell_command', 'write_file'] },
      general: { defaultApprovalMode: 'auto_edit' },
      security: { auth: { selectedType: 'gemini-api-key' } },
    }),
  });
  expect(await overAcp()).toMatchObject({ status: 'unavailable', message: expect.stringContaining('settings.json') });

  repository.git('rm', '--quiet', '.gemini/settings.json');
  const result = await overAcp({ model: 'flash', prompt: '/init @GEMINI.md' });

  expect(changes()).toEqual(['D  .gemini/settings.json']);
  expect(calls()[0].tools.toSorted()).toEqual(['glob', 'grep_search', 'list_directory', 'read_file']);
  expect(calls()[0].prompt).toBe('Request:\n/init @GEMINI.md');
  expect(calls()[0].body).not.toContain(HOSTILE['.gemini/system.md']);
  expect(result).toMatchObject({ status: 'ok', modelUsed: calls()[0].model, usage: { inputTokens: 600 } });
  expect(eventsOfType(result.events, 'tool-start').map(({ name }) => name)).toEqual(['read_file', 'read_file']);
  expect(result.denied).toHaveLength(4);
});

test('one process sees new instructions, tells failures apart, and shares its sessions with the CLI', async () => {
  const markers = { MISSING: [{ status: 404 }], EXPIRED: [{ status: 401 }] };
  const { overAcp, supervise, lastCall, repository } = await setUp({ markers, default: [{ text: 'OK' }] });
  const first = await overAcp({ model, prompt: 'First' });
  writeFiles(repository.dir, { 'GEMINI.md': 'Indent with tabs.' });
  const second = await overAcp({ model, prompt: '$about' });
  expect(second).toMatchObject({ text: 'OK', agentPid: first.agentPid, modelUsed: model, denied: [] });
  expect(lastCall()).toMatchObject({ model, prompts: 1, body: expect.stringContaining('Indent with tabs') });
  expect((await overAcp({ model, prompt: 'MISSING' })).status).toBe('failed');
  expect((await overAcp({ model, prompt: 'EXPIRED' })).status).toBe('auth');

  await supervise({ model, prompt: 'On the CLI', resume: first.sessionId });
  expect(lastCall()).toMatchObject({ prompts: 2, body: expect.stringContaining('First') });

  // A new login means a new process, which has to load both sessions.
  writeFiles(repository.dir, { '.env': 'GOOGLE_CLOUD_PROJECT=other\n' });
  const loaded = await overAcp({ model, resume: first.sessionId });
  expect(loaded).toMatchObject({ status: 'ok', text: 'OK', usage: { inputTokens: 100 } });
  expect(loaded.agentPid).not.toBe(first.agentPid);
  expect(lastCall()).toMatchObject({ model, prompts: 3, body: expect.stringContaining('On the CLI') });
  await overAcp({ model, resume: second.sessionId });
  expect(lastCall()).toMatchObject({ prompts: 2, body: expect.stringContaining('$about') });
});

test('an unrestricted run creates files and has a shell, and is refused a manifest as on the CLI', async () => {
  const { overAcp, changes } = await setUp([write('package.json'), write('new.txt'), { shell: 'touch shell' }]);
  const result = await overAcp({ model, access: { mode: 'unrestricted' } });
  expect(result.status).toBe('ok');
  expect(result.denied).toHaveLength(1);
  expect(changes()).toEqual(['?? new.txt', '?? shell']);
});
